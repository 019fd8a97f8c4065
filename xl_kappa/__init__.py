"""How far people who rated the same items agree beyond chance."""

from xl_kappa.api import (
    agreement_report,
    cohen_kappa,
    fleiss_kappa,
    gwet_ac,
    kappa_disagreements,
    kappa_label,
    kappa_pairs,
    kappa_po_pe,
    kappa_report,
    kappa_table,
    krippendorff_alpha,
)
from xl_kappa.errors import KappaError
from xl_kappa.reports.pair import KappaReport
from xl_kappa.reports.panel import AgreementReport

__version__ = "0.1.0"

__all__ = [
    "AgreementReport",
    "KappaError",
    "KappaReport",
    "agreement_report",
    "cohen_kappa",
    "fleiss_kappa",
    "gwet_ac",
    "kappa_disagreements",
    "kappa_label",
    "kappa_pairs",
    "kappa_po_pe",
    "kappa_report",
    "kappa_table",
    "krippendorff_alpha",
]
