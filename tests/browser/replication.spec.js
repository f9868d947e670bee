import { expect, test } from './support/site.js';

async function choose(page, button, files) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles(files);
}

test('contexts get their stability, and a saved model gives them back', async ({ app, page }) => {
  await app.example('contexts');
  await page.getByRole('button', { name: 'Does it hold up?' }).click();
  await expect(page.getByRole('columnheader', { name: 'Recurs' })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('row', { name: /^C1 / }).first()).toContainText(/(9\d|100)%/);

  await app.go('Replication');
  await page.getByRole('combobox', { name: 'Groups' }).selectOption('Contexts');
  const model = await app.download(app.button('Save the model'));

  await choose(page, 'Test it on another cohort', {
    name: 'strangers.tsv',
    mimeType: 'text/plain',
    buffer: Buffer.from('gene\ta\tb\nx1\t1.5\t2.5\nx2\t3.5\t1.5\nx3\t2.5\t4.5\n'),
  });
  await expect(page.getByRole('alert')).toContainText("The cohort has 0 of the model's");

  await app.upload(model);
  await expect(
    page.getByText(/hold (\S+) of the model's \1 genes\. The genes stay coherent in (\d+) of \2 groups/),
  ).toBeVisible();
});
