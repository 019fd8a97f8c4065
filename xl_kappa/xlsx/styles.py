"""The look of every workbook. A cell's style is a few of these names, later ones winning."""

INK = "#1F2A37"
ACCENT = "#1F5F8B"
SECOND = "#E08A1E"
MUTED = "#5B6675"
LINE = "#C9D1DB"
PALE = "#E8F0F7"
HEAT = "#6FAEDB"

BASE = {"font_name": "Calibri", "font_size": 11, "font_color": INK, "valign": "vcenter"}

STYLES: dict[str, dict[str, object]] = {
    "title": {"font_size": 18, "bold": True, "font_color": ACCENT},
    "section": {
        "font_size": 13,
        "bold": True,
        "font_color": ACCENT,
        "bottom": 1,
        "bottom_color": ACCENT,
    },
    "hint": {"font_color": MUTED},
    "head": {"bold": True, "font_color": "#FFFFFF", "bg_color": ACCENT, "text_wrap": True},
    "pale": {"bold": True, "bg_color": PALE},
    "input": {"bg_color": "#FFF9E0", "border": 1, "border_color": LINE, "locked": False},
    "open": {"locked": False},
    "diagonal": {"bg_color": "#FFEFB0"},
    "row": {"bottom": 1, "bottom_color": LINE},
    "result": {"bold": True, "font_size": 14, "font_color": ACCENT, "bg_color": PALE},
    "answer": {"font_color": ACCENT, "bg_color": PALE},
    # Saved as .ods, an empty banner comes back as a 0.
    "alert": {"bold": True, "font_color": "#B42318", "num_format": "0;-0;"},
    "code": {"font_name": "Consolas", "font_size": 10},
    "bold": {"bold": True},
    "small": {"font_size": 9},
    "large": {"font_size": 13},
    "count": {"num_format": "0;-0;"},
    "wrap": {"text_wrap": True},
    "top": {"valign": "top"},
    "shrink": {"shrink": True},
    "left": {"align": "left"},
    "indent": {"indent": 1},
    "centre": {"align": "center"},
    "right": {"align": "right"},
    "text": {"num_format": "@"},
    "decimal": {"num_format": "0.000"},
    "hundredths": {"num_format": "0.00"},
    "signed": {"num_format": "+0.00;-0.00;0.00"},
    "share": {"num_format": "0%"},
}

# For conditional formats, which take no fonts or alignment.
HIGHLIGHTS: dict[str, dict[str, object]] = {
    "bad": {"bg_color": "#FDD9D5", "font_color": "#B42318"},
    "good": {"bg_color": "#DCF2E3", "font_color": "#176B3A"},
    "attention": {"bg_color": "#FFE8C2"},
    "pale": {"bg_color": PALE},
    "agreed": {"bold": True, "border": 1, "border_color": ACCENT},
}
