"""Draws the ratios as an SVG bar chart."""

import math
from collections.abc import Mapping
from xml.sax.saxutils import escape

WIDTH, MARGIN, LABEL_WIDTH, PLOT_WIDTH = 780, 16, 320, 380
TOP, ROW_HEIGHT, BAR_HEIGHT, BOTTOM = 48, 26, 16, 36
INK, FAINT_INK, GRID, BAR = "#1f2328", "#59636e", "#d1d9e0", "#2f6fbf"


def format_ratio(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.1f}" if ratio >= 2 else f"{ratio:.2f}"


def text(x: float, y: float, words: str, anchor: str = "start", color: str = INK) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{color}">{escape(words)}</text>'


def draw_chart(ratios: Mapping[str, float], title: str) -> str:
    """The scale is logarithmic and starts at 1, where the compilers would be equal."""
    decades = max(1, math.ceil(math.log10(max(ratios.values()))))
    plot_bottom = TOP + ROW_HEIGHT * len(ratios)
    height = plot_bottom + BOTTOM

    def position(ratio: float) -> float:
        return LABEL_WIDTH + PLOT_WIDTH * max(0.0, math.log10(ratio)) / decades

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        f' viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" role="img">',
        f"<title>{escape(title)}</title>",
        # Its own background keeps it legible on a dark page.
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
        f'<g font-weight="bold">{text(MARGIN, MARGIN + 12, title)}</g>',
    ]
    for decade in range(decades + 1):
        x = position(10**decade)
        parts.append(f'<path d="M{x:.1f} {TOP}V{plot_bottom}" stroke="{GRID}"/>')
        parts.append(text(x, plot_bottom + 18, f"{10**decade:,}", "middle", FAINT_INK))
    for row, (name, ratio) in enumerate(ratios.items()):
        top, end = TOP + ROW_HEIGHT * row + (ROW_HEIGHT - BAR_HEIGHT) / 2, position(ratio)
        baseline = top + BAR_HEIGHT - 3.5
        parts += [
            text(LABEL_WIDTH - 10, baseline, name, "end"),
            f'<rect x="{LABEL_WIDTH}" y="{top:.1f}" width="{end - LABEL_WIDTH:.1f}"'
            f' height="{BAR_HEIGHT}" fill="{BAR}"/>',
            text(end + 6, baseline, format_ratio(ratio)),
        ]
    return "\n".join([*parts, "</svg>\n"])
