import { expect } from '@playwright/test';
import { FOUR_FORMATS } from '../support/breaking-story.ts';
import { writeFiles } from '../support/cli.ts';
import { deskOf, test as base } from '../support/desk.ts';
import { HOST_FIXTURES } from '../support/host.ts';

const test = base.extend({
  ...HOST_FIXTURES,
  // Chromium installs nothing in a private window, which is what a test usually gets.
  context: async ({ playwright, launchOptions, baseURL }, use, info) => {
    const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions,
      channel: 'chromium',
      baseURL,
      // Installing writes a menu entry and file types there.
      env: {
        ...process.env,
        XDG_DATA_HOME: info.outputPath('data'),
        XDG_CONFIG_HOME: info.outputPath('config'),
      },
    });
    await use(context);
    await context.close();
  },
});

test('Chromium offers to install it, and then hands it files', async ({ page, context, host }, info) => {
  await page.addInitScript(
    () => (BeforeInstallPromptEvent.prototype.prompt = () => (window.wasAsked = true)),
  );
  await page.goto('./');
  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  await page.getByRole('button', { name: 'Install' }).click();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);

  const manifestId = host.url;
  await session.send('PWA.install', { manifestId });
  await session.send('PWA.changeAppUserSettings', { manifestId, displayMode: 'standalone' });
  const files = writeFiles(FOUR_FORMATS).map((name) => info.outputPath(name));
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    session.send('PWA.launchFilesInApp', { manifestId, files }),
  ]);
  await expect(deskOf(app).articles).toHaveCount(files.length);
  await session.send('PWA.uninstall', { manifestId });
});
