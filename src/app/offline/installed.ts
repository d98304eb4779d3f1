// Installing, and what the system hands to the installed app. Only some browsers have these, so TypeScript lacks them.

import { create } from 'zustand';
import { ROUTES } from '../route.ts';
import { addFiles, setPasted, useIntake } from '../stores/intake.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface Window {
    readonly launchQueue?: {
      setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
    };
  }
}

export const useInstall = create<{ readonly offer?: InstallOffer }>(() => ({}));

/** An offer can be used once. The browser makes another if the user declines. */
export function install(): void {
  void useInstall.getState().offer?.prompt();
  useInstall.setState({ offer: undefined });
}

export function followInstallOffers(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useInstall.setState({ offer: event as InstallOffer });
  });
  window.addEventListener('appinstalled', () => useInstall.setState({ offer: undefined }));
}

async function openFiles(handles: readonly FileSystemFileHandle[]): Promise<void> {
  location.hash = ROUTES.desk;
  try {
    await addFiles(await Promise.all(handles.map((handle) => handle.getFile())));
  } catch {
    useIntake.setState({ problems: ['The files could not be opened. Drop them here, or choose them.'] });
  }
}

/** Call it once the last story is open. The browser holds the files until then. */
export function takeOpenedFiles(): void {
  window.launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void openFiles(files);
  });
}

/** Any web site can post a share, so the text waits in the paste box and joins no story by itself. */
export function takeSharedText(): void {
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<string>) =>
    setPasted([useIntake.getState().pasted, data].filter(Boolean).join('\n\n')),
  );
}
