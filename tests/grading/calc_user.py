"""Types into sheets in a real LibreOffice and saves them, as a user in one locale does.

The system's Python runs this, as it alone has the module uno: calc_user.py FOLDER LOCALE. FOLDER/jobs.json lists
what to do: {"open": a file, "type": rows of texts for the cells from C2, "save": files}.
"""

import json
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException

# The locale must be set before the start: number formats do not follow a later change.
SETTINGS = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{}</value></prop></item></oor:items>
"""
CSV = "Text - txt - csv (StarCalc)"
FILTERS = {".csv": CSV, ".xlsx": "Calc MS Excel 2007 XML", ".ods": "calc8", ".xls": "MS Excel 97"}


def properties(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def file_filter(path, delimiter):
    """A CSV file is UTF-8, and is saved with its cells as they are shown, as by default."""
    options = (
        {"FilterOptions": f"{ord(delimiter)},34,76,1,,0,false,true,true"} if path.suffix == ".csv" else {}
    )
    return {"FilterName": FILTERS[path.suffix], **options}


def connect(office, pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    while office.poll() is None:
        try:
            return resolver.resolve(f"uno:{pipe};urp;StarOffice.ComponentContext").ServiceManager
        except NoConnectException:
            time.sleep(0.05)
    sys.exit("LibreOffice did not start.")


def work(services, desktop, job, folder, locale):
    source = folder / job["open"]
    book = desktop.loadComponentFromURL(
        source.as_uri(), "_blank", 0, properties(Hidden=True, **file_filter(source, ","))
    )
    sheet, view = book.Sheets.getByIndex(0), book.CurrentController
    keyboard = services.createInstance("com.sun.star.frame.DispatchHelper")
    for row, texts in enumerate(job["type"], 1):
        for column, text in enumerate(texts, 2):
            if text:
                view.select(sheet.getCellByPosition(column, row))
                keyboard.executeDispatch(view.Frame, ".uno:EnterString", "", 0, properties(StringName=text))
    delimiter = "," if locale.startswith("en") else ";"
    for target in (folder / name for name in job["save"]):
        book.storeToURL(target.as_uri(), properties(**file_filter(target, delimiter)))
    book.close(True)


def main(folder, locale):
    profile, pipe = folder / "profile", f"pipe,name=quizgen{uuid.uuid4().hex}"
    (profile / "user").mkdir(parents=True)
    (profile / "user/registrymodifications.xcu").write_text(SETTINGS.format(locale))
    options = [
        f"-env:UserInstallation={profile.as_uri()}",
        "--headless",
        "--norestore",
        f"--accept={pipe};urp;",
    ]
    with subprocess.Popen(["soffice", *options]) as office:
        services = connect(office, pipe)
        desktop = services.createInstance("com.sun.star.frame.Desktop")
        try:
            for job in json.loads((folder / "jobs.json").read_bytes()):
                work(services, desktop, job, folder, locale)
        finally:
            with suppress(DisposedException):
                desktop.terminate()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
