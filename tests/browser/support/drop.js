/** Drags files or folders from the disk onto the page, through Chromium's own input. */
export async function drop(page, ...files) {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 600, y: 30, data });
  await input.detach();
}
