"""Hatchling runs this file to put a freshly built site into the wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # An editable install serves the checkout's dist/.
        sys.path.insert(0, str(Path(self.root) / "app"))
        from pyramid_solitaire.builder.site import build_site
        from pyramid_solitaire.builder.workspace import BuildError
        from pyramid_solitaire.hosting.folder import write_site

        try:
            write_site(build_site(), Path(self.site.name))
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][self.site.name] = "pyramid_solitaire/hosting/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
