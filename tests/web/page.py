"""The page that SHOWWORK_PAGE names, opened from the disk."""

import os
import urllib.parse
from pathlib import Path
from typing import Any

from browser import BrowserTest, until

PAGE = Path(os.environ["SHOWWORK_PAGE"])


class PageTest(BrowserTest):
    def visit(self, **link: str) -> None:
        self.browser.get(f"{PAGE.as_uri()}#{urllib.parse.urlencode(link)}")
        self.find("main h1")

    def settle(self) -> None:
        """Waits until the solver has nothing to do."""
        until(lambda: self.browser.execute_async_script(
            "solverReady.then(solver => arguments[0](solver.waiting.length == 0))"))

    def ask(self, job: str, requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The solver's own responses."""
        return list(self.browser.execute_async_script("""
            const [job, requests, done] = arguments;
            solverReady.then(solver => Promise.all(requests.map((request, i) => solver.ask(job, {
                ...request, revision: i,
                files: new Map(Object.entries(request.files ?? {})
                    .map(([name, bytes]) => [name, Uint8Array.from(bytes)])),
            }).catch(error => ({error: error.message}))))).then(done)""", job, requests))
