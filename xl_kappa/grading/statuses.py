"""What the Status column can say of a script, and what to do about each fault."""

from enum import Enum

from xl_kappa.text import Text


class Status(Enum):
    SAME = Text("same mark")
    WITHIN = Text("within tolerance")
    TO_SETTLE = Text("to settle")
    GRADES_DIFFER = Text("to settle: grades differ")
    BY_THIRD = Text("settled by a third mark")
    THIRD_OUTSIDE = Text("settled by a third mark, outside both")
    AGREED = Text("agreed")
    AGREED_OUTSIDE = Text("agreed, outside both marks")
    ABSENT = Text("absent")
    INCOMPLETE = Text("incomplete")
    SECOND_NEEDED = Text("needs a second mark")
    NOT_IN_SAMPLE = Text("not in the sample")

    NO_ID = Text("no ID or name")
    HEADING = Text("a heading, not a script")
    SUMMARY = Text("a summary, not a script")
    REPEATED = Text("repeated ID or name")
    MARKED_TWICE = Text("twice on a marker's sheet")
    OFF_SCALE = Text("a mark is not on the scale")
    PERCENTAGE = Text("a mark is under 1")
    ABSENT_AND_MARKED = Text("both absent and marked")
    # Of a row on a marker's own sheet.
    NOT_ON_MARKS = Text("ID not listed on Marks")


# These statuses are the faults. A script with one has no final mark, and counts in no figure.
REMEDIES = {
    Status.NO_ID: Text("Type one."),
    Status.HEADING: Text("Delete that row."),
    Status.SUMMARY: Text("Delete that row. If it is a person, add their surname."),
    Status.REPEATED: Text("Give each script its own ID."),
    Status.MARKED_TWICE: Text("Keep one of those rows."),
    Status.OFF_SCALE: Text("Correct the mark, or the scale on Setup."),
    Status.PERCENTAGE: Text("Type 65, not 65%. If it is the real mark, type its step on Setup."),
    Status.ABSENT_AND_MARKED: Text("Clear one or the other."),
    Status.NOT_ON_MARKS: Text("Correct the ID, or add it on Marks."),
}
