"""How far people who rated the same items agree beyond chance."""

from xl_kappa.api import (
    agreement_report,
    cohen_kappa,
    fleiss_kappa,
    gwet_ac,
    icc,
    icc_report,
    kappa_codes,
    kappa_compare,
    kappa_disagreements,
    kappa_label,
    kappa_pairs,
    kappa_po_pe,
    kappa_report,
    kappa_sample_size,
    kappa_table,
    krippendorff_alpha,
    rater_report,
)
from xl_kappa.errors import KappaError
from xl_kappa.reports.report import Report

__version__ = "0.3.0"

__all__ = [
    "KappaError",
    "Report",
    "agreement_report",
    "cohen_kappa",
    "fleiss_kappa",
    "gwet_ac",
    "icc",
    "icc_report",
    "kappa_codes",
    "kappa_compare",
    "kappa_disagreements",
    "kappa_label",
    "kappa_pairs",
    "kappa_po_pe",
    "kappa_report",
    "kappa_sample_size",
    "kappa_table",
    "krippendorff_alpha",
    "rater_report",
]
