"""The labels of the fields that several reports share."""

from xl_kappa.text import Text

WEIGHTS = {
    "none": Text("none"),
    "linear": Text("linear"),
    "quadratic": Text("quadratic"),
    "matrix": Text("a matrix"),
}
ICC_FORMS = {
    "A1": Text("A1: absolute agreement, one mark"),
    "C1": Text("C1: consistency, one mark"),
    "1": Text("1: one-way, one mark"),
    "Ak": Text("Ak: absolute agreement, mean of the marks"),
    "Ck": Text("Ck: consistency, mean of the marks"),
    "k": Text("k: one-way, mean of the marks"),
}
BAND = Text("Band (Landis and Koch; thresholds depend on the field)")
PAIR_SECTIONS = {
    "difference": {
        "mean_difference": Text("Mean difference ({a} − {b}), in {unit}"),
        "mean_difference_ci_low": Text("Its {level:g}% interval, from"),
        "mean_difference_ci_high": Text("Its {level:g}% interval, to"),
        "mean_gap": Text("Typical gap, in {unit}"),
        "harder": Text("Who marks harder"),
    },
    "agreement": {
        "identical": Text("Share of identical ratings"),
        "adjacent": Text("Share no more than {step} apart"),
        "kappa": Text("Cohen's kappa{how}", how=""),
        "ci_low": Text("{level:g}% interval (adjusted), from"),
        "ci_high": Text("{level:g}% interval (adjusted), to"),
        "band": BAND,
        "icc": Text("ICC ({form})"),
        "sem": Text("Standard error of measurement"),
        "n": Text("Items (n)"),
        "skipped": Text("Items skipped"),
    },
    "details": {
        "weights": Text("Weights"),
        "po": Text("Observed agreement (Po){how}", how=""),
        "pe": Text("Chance agreement (Pe){how}", how=""),
        "se": Text("Standard error"),
        "wald_low": Text("{level:g}% Wald interval, from"),
        "wald_high": Text("{level:g}% Wald interval, to"),
        "null_se": Text("Standard error if kappa is 0"),
        "z": Text("z"),
        "p": Text("p (two-sided)"),
        "smd": Text("Standardised mean difference"),
        "bias_p": Text("Sign test of the difference, p"),
        "symmetry_p": Text("Symmetry test (McNemar–Bowker), p"),
        "kappa_max": Text("Highest kappa these totals allow"),
        "pabak": Text("PABAK"),
        "prevalence_index": Text("Prevalence index"),
        "bias_index": Text("Bias index"),
        "scott_pi": Text("Scott's pi{how}"),
        "gwet_ac": Text("Gwet's AC1 or AC2{how}"),
    },
}
PAIR_FIELDS = {name: label for labels in PAIR_SECTIONS.values() for name, label in labels.items()}
PANEL_FIELDS = {
    "mean_gap": PAIR_FIELDS["mean_gap"],
    "identical": PAIR_FIELDS["identical"],
    "band": Text("Fleiss' kappa: {band}", band=BAND),
    "icc": PAIR_FIELDS["icc"],
    "sem": PAIR_FIELDS["sem"],
    "raters": Text("Raters"),
    "n": PAIR_FIELDS["n"],
    "rated_once": Text("Items with one rating"),
    "skipped": PAIR_FIELDS["skipped"],
    "weights": PAIR_FIELDS["weights"],
    "po": PAIR_FIELDS["po"],
}
LIMIT_HEADS = (Text("{level:g}% from"), Text("to"))
