"""One web page that marks itself. export/practice builds it."""

from quizgen.export.formats import ExportFormat
from quizgen.export.practice.page import write_practice

FORMAT = ExportFormat(".html", write_practice)
