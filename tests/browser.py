"""Chromium, driven by Playwright, at a phone's size."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@asynccontextmanager
async def phone(url, height=2200):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        try:
            page = await browser.new_page(viewport={"width": 430, "height": height}, device_scale_factor=1.5)
            page.set_default_timeout(90_000)
            await page.goto(url)
            yield page
        finally:
            await browser.close()


async def photograph(page, message_id, out):
    """One message, once its pictures have loaded."""
    message = page.locator(f'article[data-message-id="{message_id}"] .message-components')
    await message.scroll_into_view_if_needed()
    loaded = """id => {
        const message = document.querySelector(`article[data-message-id="${id}"] .message-components`);
        const pictures = [...message.querySelectorAll("img")];
        return pictures.every(picture => picture.complete && picture.naturalWidth > 0)
            && document.querySelector("#preview-app").getAttribute("aria-busy") === "false";
    }"""
    await page.wait_for_timeout(1500)
    await page.wait_for_function(loaded, arg=str(message_id))
    await page.mouse.move(0, 0)
    await message.screenshot(path=out)


async def type_command(page, name):
    box = page.get_by_role("combobox").or_(page.get_by_role("textbox")).last
    await box.press_sequentially(f"/{name}")
    await page.get_by_role("option", name=name).first.click()
    await page.get_by_role("button", name="Send", exact=True).click()
