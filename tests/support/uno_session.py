"""Run by the Python that has LibreOffice's `uno`: starts Calc, runs a script, prints its result."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time


def main():
    import uno
    from com.sun.star.beans import PropertyValue
    from com.sun.star.connection import NoConnectException

    body, given = json.load(sys.stdin)
    address = f"pipe,name=xlkappa{os.getpid()};urp;"
    office = subprocess.Popen(
        ["soffice", "--headless", "--norestore", f"--accept={address}"], start_new_session=True
    )
    try:
        local = uno.getComponentContext()
        resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
        for _ in range(600):
            with contextlib.suppress(NoConnectException):
                context = resolver.resolve(f"uno:{address}StarOffice.ComponentContext")
                break
            time.sleep(0.1)
        desktop = context.ServiceManager.createInstance("com.sun.star.frame.Desktop")

        def load(path=None):
            url = uno.systemPathToFileUrl(path) if path else "private:factory/scalc"
            return desktop.loadComponentFromURL(
                url, "_blank", 0, [PropertyValue(Name="Hidden", Value=True)]
            )

        def type_in(document, typed):
            for sheet, row, column, value in typed:
                cell = document.Sheets[sheet][row, column]
                if isinstance(value, str):
                    cell.String = value
                else:
                    cell.Value = value

        def save(document, path):
            kind = PropertyValue(Name="FilterName", Value="Calc MS Excel 2007 XML")
            document.storeToURL(uno.systemPathToFileUrl(path), [kind])
            return path

        def best_recalculation(document, runs=3):
            times = []
            for _ in range(runs):
                start = time.perf_counter()
                document.calculateAll()
                times.append(time.perf_counter() - start)
            return min(times)

        names = {
            **given,
            "context": context,
            "load": load,
            "type_in": type_in,
            "save": save,
            "best_recalculation": best_recalculation,
        }
        exec(body, names)
        print(json.dumps(names["result"]))
        with contextlib.suppress(Exception):
            desktop.terminate()
            office.wait(20)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(office.pid, signal.SIGKILL)


if __name__ == "__main__":
    main()
