/** A real drag that is let go as it reaches the target, which then gets a `dragenter` but no `dragover`. */
export async function dropOnArrival(target, { files = [], items = [] }) {
  const page = target.page();
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items, files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver'])
    await session.send('Input.dispatchDragEvent', { type, x: 1, y: 1, data });
  await session.send('Input.dispatchDragEvent', { type: 'drop', x: x + width / 2, y: y + height / 2, data });
}
