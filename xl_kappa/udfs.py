"""The formulas as xlwings UDFs, under their own names: COHEN_KAPPA, KAPPA_PO_PE and the rest.

They can be called from Python on any system, with ranges as lists of rows. Bad input returns an
ErrorValue, whose text is Excel's code and whose `reason` says why.

>>> COHEN_KAPPA([[40, 10], [5, 45]])
0.7
>>> print(KAPPA_PO_PE(1, 1))
#DIV/0!
"""

import inspect
from collections.abc import Callable
from typing import Any

import xlwings as xw

from xl_kappa.formulas import FORMULAS, Formula, Result
from xl_kappa.hosts.excel.vba import parameter_name
from xl_kappa.text import Text


def _udf(formula: Formula) -> Callable[..., Result]:
    """The formula as a function that xlwings can import into a workbook."""
    # xlwings would take the body's annotations for converters.
    parameters = inspect.signature(formula.body).parameters.values()
    signature = inspect.Signature(
        [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    )

    def udf(*values: object, **named: object) -> Result:
        if named:
            bound = signature.bind(*values, **named)
            bound.apply_defaults()
            values = bound.args
        return formula(*values)

    udf.__name__ = udf.__qualname__ = formula.name
    udf.__doc__ = formula.help.say()
    udf.__annotations__ = {}
    # "Import Functions" writes the parameters' names into VBA.
    for_vba = [
        parameter.replace(name=parameter_name(parameter.name))
        for parameter in signature.parameters.values()
    ]
    described: Any = udf
    described.__signature__ = inspect.Signature(for_vba)
    xw.func(category=Text("Rater agreement").say())(udf)
    for argument in formula.arguments:
        # Only the raw converter tells an error cell from a blank.
        xw.arg(parameter_name(argument.name), "raw", doc=argument.help.say())(udf)
    described.__signature__ = signature
    return udf


__all__ = list(FORMULAS)
globals().update({name: _udf(formula) for name, formula in FORMULAS.items()})
