import { expect } from "@playwright/test";

/** Chooses a file in the Open dialog. */
export async function openFile(game, name, content) {
  await game.menu("My games");
  await game.button("Open").click();
  await game.page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** Pastes text anywhere on the page. */
export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** The text that the open Share dialog shows in a format. */
export async function sharedText(game, format) {
  await game.shareAs(format);
  const box = game.page.getByRole("textbox", { name: format });
  await expect(box).toBeVisible();
  // A long text waits to be asked for.
  if ((await box.inputValue()) === "") await box.click();
  return box.inputValue();
}

export const rows = (page) => page.locator(".games > li");
