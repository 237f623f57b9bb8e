"""The smallest documents and workbooks that say what a test needs."""

import re
from html import escape

from made_up_class import zipped

# In a sheet's text, ~9~ is to be struck out, and ^3^ raised.
MARKED = re.compile(r"([~^])(.*?)\1")


def styled(line: str, struck: str, raised: str) -> str:
    return MARKED.sub(lambda found: (struck if found[1] == "~" else raised) % found[2], line)


def html(text: str, more: str = "") -> bytes:
    lines = (styled(escape(line), "<s>%s</s>", "<sup>%s</sup>") for line in text.splitlines())
    return f"<html><body><p>{'</p><p>'.join(lines)}</p>{more}</body></html>".encode()


def docx(text: str) -> bytes:
    run = "</w:t></w:r><w:r><w:rPr>{}</w:rPr><w:t>%s</w:t></w:r><w:r><w:t>"
    lines = (styled(escape(line), run.format("<w:strike/>"),
                    run.format('<w:vertAlign w:val="superscript"/>')) for line in text.splitlines())
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
    return zipped({"word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>"})


def odt(text: str) -> bytes:
    span = '<text:span text:style-name="{}">%s</text:span>'
    body = "".join(f"<text:p>{styled(escape(line), span.format('S'), span.format('R'))}</text:p>"
                   for line in text.splitlines())
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties style:{look}/></style:style>'
        for name, look in (("S", 'text-line-through-style="solid"'),
                           ("R", 'text-position="super"')))
    return zipped({"content.xml": f"<office:document-content>{styles}<office:body><office:text>"
                                  f"{body}</office:text></office:body></office:document-content>"})


def rtf(text: str) -> bytes:
    lines = (styled(line, r"{\strike %s}", r"{\super %s}") for line in text.splitlines())
    return (r"{\rtf1\ansi " + "\\par\n".join(lines) + "}").encode("cp1252")


def pdf(text: str) -> bytes:
    """One page of typed ASCII, or with no text, what a scan is to pdftotext."""
    stream = "BT /F 10 Tf 14 TL 50 780 Td " + "".join(f"({line})'" for line in text.splitlines())
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
               "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources"
               "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>",
               f"<</Length {len(stream) + 3}>>stream\n{stream} ET\nendstream"]
    body, table = "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer<</Size 5/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode()


def xlsx(*sheets: list[list[str]]) -> bytes:
    def cell(column: int, text: str) -> str:
        is_number = re.fullmatch(r"(0|[1-9]\d*)(\.\d+)?", text)
        inline = f' t="inlineStr"><is><t>{escape(text)}</t></is>'
        content = f"><v>{text}</v>" if is_number else inline
        return f'<c r="{chr(65 + column)}1"{content}</c>' if text else ""

    files = {f"xl/{i}.xml": "<worksheet><sheetData>" + "".join(
        f"<row>{''.join(cell(*pair) for pair in enumerate(row))}</row>" for row in rows)
        + "</sheetData></worksheet>" for i, rows in enumerate(sheets)}
    listed = "".join(f'<sheet name="Sheet{i}" r:id="{i}"/>' for i in range(len(sheets)))
    links = "".join(f'<Relationship Id="{i}" Target="{i}.xml"/>' for i in range(len(sheets)))
    return zipped(files | {"xl/workbook.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
                           "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>"})
