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
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def phone(url, height=2200):
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": height}, device_scale_factor=1.5)
        page.set_default_timeout(90_000)
        await page.goto(url)
        # The page fits itself to the window by asking the simulator, which must be idle to answer.
        await page.wait_for_function(
            "() => window.simcordPreview?.ready && simcordPreview.geometry.app.width <= 390"
        )
        yield page


async def shown(page, preview, message_id):
    """One message as it is now, once its pictures have loaded."""
    await page.wait_for_function("() => window.simcordPreview?.ready")
    last = await page.evaluate("() => window.simcordPreview.publishedRevision")
    await preview.refresh()
    loaded = """([id, last]) => {
        const status = window.simcordPreview;
        const message = document.querySelector(`article[data-message-id="${id}"] .message-components`);
        return status?.ready && status.publishedRevision > last && message
            && [...message.querySelectorAll("img")].every(each => each.complete && each.naturalWidth > 0);
    }"""
    await page.wait_for_function(loaded, arg=[str(message_id), last])
    return page.locator(f'article[data-message-id="{message_id}"] .message-components')


async def type_command(page, name):
    box = page.get_by_role("combobox").or_(page.get_by_role("textbox")).last
    await box.press_sequentially(f"/{name}")
    await page.get_by_role("option", name=name).first.click()
    await page.get_by_role("button", name="Send", exact=True).click()
