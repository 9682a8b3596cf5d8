#include "core/base/FaultWording.h"

#include <QtGlobal>

namespace arcferry {

// A switch, so that the compiler names any code that has no words.
FaultWording wordingOf(FaultCode code) // NOLINT(readability-function-size): a table
{
    using enum Blame;
    using enum Stage;
    switch (code) {
    case FaultCode::BadCall:
        return {"bad-call", Setup, Prepare, QT_TRANSLATE_NOOP("Fault", "%1"),
                QT_TRANSLATE_NOOP("Fault", "See \"arcferry-cli --help\".")};
    case FaultCode::NoSite:
        return {"no-site", Setup, Prepare, QT_TRANSLATE_NOOP("Fault", "There is no site in this folder."),
                QT_TRANSLATE_NOOP("Fault",
                                  "Name another folder with --site, or make the site with \"arcferry-cli init\".")};
    case FaultCode::BadSettings:
        return {"bad-settings", Setup, Prepare, QT_TRANSLATE_NOOP("Fault", "%1"),
                QT_TRANSLATE_NOOP("Fault", "Correct the settings file.")};
    case FaultCode::BadMapping:
        return {"bad-mapping", Setup, Prepare, QT_TRANSLATE_NOOP("Fault", "%1"),
                QT_TRANSLATE_NOOP("Fault", "Ask the administrator to correct the mapping.")};
    case FaultCode::NewerFormat:
        return {"newer-format", Setup, Prepare,
                QT_TRANSLATE_NOOP("Fault", "A later release of Arcferry wrote this (format %1)."),
                QT_TRANSLATE_NOOP("Fault", "Install that release.")};
    case FaultCode::UnpackerMissing:
        return {"unpacker-missing", Setup, Unpack,
                QT_TRANSLATE_NOOP("Fault", "Solid RAR 4 archives need the program %1, which cannot be started."),
                QT_TRANSLATE_NOOP("Fault", "Install unar, or name unrar in the setting \"unpacker\".")};
    case FaultCode::DriverMissing:
        return {"driver-missing", Setup, Prepare,
                QT_TRANSLATE_NOOP("Fault", "This database needs %1, which is missing."),
                QT_TRANSLATE_NOOP("Fault", "Install it as docs/oracle.md describes.")};
    case FaultCode::LoginRefused:
        return {"login-refused", Setup, Prepare, QT_TRANSLATE_NOOP("Fault", "The database cannot be opened: %1."),
                QT_TRANSLATE_NOOP("Fault", "Check its URL and the password.")};
    case FaultCode::StatementRefused:
        return {"statement-refused", Setup, Load, QT_TRANSLATE_NOOP("Fault", "The database refuses a statement: %1."),
                QT_TRANSLATE_NOOP("Fault", "Run \"arcferry-cli doctor\", and ask the database's administrator.")};
    case FaultCode::CannotRewrite:
        return {"cannot-rewrite", Setup, Load,
                QT_TRANSLATE_NOOP("Fault", "The table %1 has no key, so it would have to be written anew, and its "
                                           "triggers or foreign keys could then change other rows."),
                QT_TRANSLATE_NOOP("Fault", "Give it a primary key.")};
    case FaultCode::CannotRollBack:
        return {"cannot-roll-back", Setup, Prepare,
                QT_TRANSLATE_NOOP("Fault", "The table %1 is %2, so a failure could leave it half written."),
                QT_TRANSLATE_NOOP("Fault", "Make it an ordinary table with transactions, such as InnoDB in MySQL.")};
    case FaultCode::SchemaConflict:
        return {"schema-conflict", Setup, Prepare,
                QT_TRANSLATE_NOOP("Fault", "The target has this column as %1, which cannot be widened to hold %2."),
                QT_TRANSLATE_NOOP("Fault", "Change the column by hand, or give the table a mapping.")};
    case FaultCode::FileError:
        return {"file-error", Surroundings, Prepare, QT_TRANSLATE_NOOP("Fault", "The system reports: %1."),
                QT_TRANSLATE_NOOP("Fault", "Check the disk, its free space and the permissions, then try again.")};
    case FaultCode::NoSpace:
        return {"no-space", Surroundings, Unpack,
                QT_TRANSLATE_NOOP("Fault", "This disk is %1 short: the packet needs %2, and %3 is free."),
                QT_TRANSLATE_NOOP("Fault", "Free some space, then try again.")};
    case FaultCode::SiteBusy:
        return {"site-busy", Surroundings, Prepare, QT_TRANSLATE_NOOP("Fault", "Another job is running on this site."),
                QT_TRANSLATE_NOOP("Fault", "Try again when it has finished.")};
    case FaultCode::DatabaseBusy:
        return {"database-busy", Surroundings, Load,
                QT_TRANSLATE_NOOP("Fault", "Another program holds the database locked."),
                QT_TRANSLATE_NOOP("Fault", "Try again when it has finished.")};
    case FaultCode::DatabaseError:
        return {"database-error", Surroundings, Load, QT_TRANSLATE_NOOP("Fault", "The database reports: %1."),
                QT_TRANSLATE_NOOP("Fault", "Check the database and its disk, then try again.")};
    case FaultCode::WrongTarget:
        return {"wrong-target", Surroundings, Prepare,
                QT_TRANSLATE_NOOP(
                    "Fault", "Run %1 was begun on another database, so nobody can tell here whether it was saved."),
                QT_TRANSLATE_NOOP("Fault", "Point the setting \"target\" at that database again.")};
    case FaultCode::StoreMissing:
        return {"store-missing", Surroundings, Prepare,
                QT_TRANSLATE_NOOP("Fault",
                                  "The picture store's marker file is missing, so this folder may not be the store."),
                QT_TRANSLATE_NOOP("Fault", "Mount the store's disk or share, then try again.")};
    case FaultCode::Arriving:
        return {"arriving", Surroundings, Unpack, QT_TRANSLATE_NOOP("Fault", "The packet is still arriving."),
                QT_TRANSLATE_NOOP("Fault", "Try again when the transfer has finished.")};
    case FaultCode::HeldBack:
        return {"held-back", Surroundings, Prepare,
                QT_TRANSLATE_NOOP("Fault", "The packet waits for the sender's earlier packet %1."),
                QT_TRANSLATE_NOOP("Fault", "Import that one first, or set it aside.")};
    case FaultCode::MissingDay:
        return {"missing-day", Surroundings, Prepare,
                QT_TRANSLATE_NOOP("Fault", "No packet has come from %2 for %1, which was a working day."),
                QT_TRANSLATE_NOOP(
                    "Fault", "Ask the sender for it. If the day was a holiday, import this year's holiday calendar.")};
    case FaultCode::MailFailed:
        return {"mail-failed", Surroundings, Finish,
                QT_TRANSLATE_NOOP("Fault", "The alert mail could not be sent: %1."),
                QT_TRANSLATE_NOOP("Fault", "Check the mail settings and the mail server.")};
    case FaultCode::LinesGone:
        return {"lines-gone", Surroundings, Finish,
                QT_TRANSLATE_NOOP("Fault", "This run's midfiles have been cleared away."),
                QT_TRANSLATE_NOOP("Fault", "Try the packet again to see its lines.")};
    case FaultCode::Unexpected:
        return {"unexpected", Surroundings, Prepare, QT_TRANSLATE_NOOP("Fault", "Something unforeseen happened: %1."),
                QT_TRANSLATE_NOOP("Fault", "Try again, and report this message if it stays.")};
    case FaultCode::ArchiveIncomplete:
        return {"archive-incomplete", Data, Unpack,
                QT_TRANSLATE_NOOP("Fault", "The archive lacks its end or one of its volumes."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to send it again.")};
    case FaultCode::ArchiveDamaged:
        return {"archive-damaged", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The archive is damaged (%1)."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to pack and send it again.")};
    case FaultCode::ArchiveUnsupported:
        return {
            "archive-unsupported", Data, Unpack,
            QT_TRANSLATE_NOOP("Fault", "The archive is packed in a way that cannot be read (%1)."),
            QT_TRANSLATE_NOOP("Fault", "Ask the sender for an ordinary zip, RAR, 7z or tar file without a password.")};
    case FaultCode::TooManyMembers:
        return {"too-many-members", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The packet has more than %1 members."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to split it, or raise the setting \"limits.members\".")};
    case FaultCode::TooLarge:
        return {"too-large", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The packet unpacks to more than %1."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to split it, or raise the setting \"limits.unpacked_mb\".")};
    case FaultCode::LinkMember:
        return {"link-member", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "This member is a link or a special file."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to pack the file itself.")};
    case FaultCode::UnsafePath:
        return {"unsafe-path", Data, Unpack,
                QT_TRANSLATE_NOOP("Fault", "This member's path is absolute, leads upwards or is no valid file name."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to pack the files from inside their folder.")};
    case FaultCode::BadNameEncoding:
        return {"bad-name-encoding", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "This member's name is not valid %1."),
                QT_TRANSLATE_NOOP(
                    "Fault", "Set \"encoding\" or \"name_encoding\" to what the sender uses, for example GB18030.")};
    case FaultCode::DuplicateMember:
        return {"duplicate-member", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The packet holds this name twice."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to pack each file once.")};
    case FaultCode::StrayMember:
        return {"stray-member", Data, Unpack,
                QT_TRANSLATE_NOOP(
                    "Fault",
                    "Nothing accounts for this member: no mapping reads it, and it is no scan in a dossier's folder."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to leave it out, or add a mapping for it.")};
    case FaultCode::BadDescriptor:
        return {"bad-descriptor", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "%1"),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to build the packet again.")};
    case FaultCode::ManifestMismatch:
        return {"manifest-mismatch", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The member %1 and the packet's manifest do not agree."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to build the packet again.")};
    case FaultCode::Replaced:
        return {"replaced", Data, Finish,
                QT_TRANSLATE_NOOP("Fault", "The same day's packet %1 was imported, so this one was moved to %2."),
                QT_TRANSLATE_NOOP("Fault", "Make sure that the later packet holds all its records.")};
    case FaultCode::BadEncoding:
        return {"bad-encoding", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" holds bytes that are not valid %2."),
                QT_TRANSLATE_NOOP("Fault", "Set \"encoding\" to what the sender uses, for example GB18030 or UTF-8.")};
    case FaultCode::LineTooLong:
        return {
            "line-too-long", Data, Check, QT_TRANSLATE_NOOP("Fault", "This line is longer than %1."),
            QT_TRANSLATE_NOOP(
                "Fault", "Look for an unclosed quote or missing line ends, or raise the setting \"limits.line_kb\".")};
    case FaultCode::BadQuoting:
        return {"bad-quoting", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "A quote is not closed, or text follows the closing quote: %1"),
                QT_TRANSLATE_NOOP("Fault", "Put the whole value in quotes, and double each quote inside it.")};
    case FaultCode::FieldCount:
        return {
            "field-count", Data, Check, QT_TRANSLATE_NOOP("Fault", "The line has %2 fields where %3 are expected: %1"),
            QT_TRANSLATE_NOOP(
                "Fault", "Put a value that holds the separator in quotes, and check that the separator is \"%4\".")};
    case FaultCode::NewColumn:
        return {"new-column", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The header has the column \"%1\" twice, or the mapping does not know it."),
                QT_TRANSLATE_NOOP("Fault", "Remove the column, or add it to the mapping's fields.")};
    case FaultCode::MissingColumn:
        return {"missing-column", Data, Check, QT_TRANSLATE_NOOP("Fault", "The header lacks the column \"%1\"."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to add it, or remove it from the mapping's fields.")};
    case FaultCode::NoHeader:
        return {
            "no-header", Data, Check,
            QT_TRANSLATE_NOOP("Fault", "The file should begin with a header that names its columns, but begins: %1"),
            QT_TRANSLATE_NOOP("Fault", "Add the header, or check the mapping's \"header\" and \"separator\".")};
    case FaultCode::ErrorText:
        return {"error-text", Data, Check, QT_TRANSLATE_NOOP("Fault", "A database error stands in place of data: %1"),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to mend the export and run it again.")};
    case FaultCode::RowCount:
        return {"row-count", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The sender counted %1 rows, but the file holds %2."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to export it again.")};
    case FaultCode::ConverterMissing:
        return {
            "converter-missing", Setup, Unpack,
            QT_TRANSLATE_NOOP("Fault", "An .xls workbook needs ssconvert or LibreOffice, and neither is installed."),
            QT_TRANSLATE_NOOP("Fault", "Save it as .xlsx, or install the package gnumeric.")};
    case FaultCode::NoSpreadsheet:
        return {"no-spreadsheet", Data, Unpack,
                QT_TRANSLATE_NOOP("Fault", "Whatever its name says, this file is %1, which cannot be loaded."),
                QT_TRANSLATE_NOOP("Fault", "Open it in a spreadsheet program, and save it as .xlsx or CSV.")};
    case FaultCode::WorkbookDamaged:
        return {"workbook-damaged", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The workbook is damaged (%1)."),
                QT_TRANSLATE_NOOP("Fault", "Copy it again, or open it in a spreadsheet program and save it anew.")};
    case FaultCode::WorkbookLocked:
        return {"workbook-locked", Data, Unpack, QT_TRANSLATE_NOOP("Fault", "The workbook has a password."),
                QT_TRANSLATE_NOOP("Fault", "Save a copy without one.")};
    case FaultCode::WorkbookTooLarge:
        return {"workbook-too-large", Data, Unpack,
                QT_TRANSLATE_NOOP("Fault", "The part %1 unpacks to more than %2, which is too much for this workbook."),
                QT_TRANSLATE_NOOP("Fault", "Save the sheet as CSV.")};
    case FaultCode::UnknownSheet:
        return {"unknown-sheet", Setup, Prepare,
                QT_TRANSLATE_NOOP("Fault", "The workbook has no sheet \"%1\". Its sheets are: %2."),
                QT_TRANSLATE_NOOP("Fault", "Name one of them with --sheet.")};
    case FaultCode::SeveralSheets:
        return {"several-sheets", Data, Check, QT_TRANSLATE_NOOP("Fault", "Several sheets hold data: %1."),
                QT_TRANSLATE_NOOP("Fault", "Name one of them with --sheet.")};
    case FaultCode::EmptySheet:
        return {"empty-sheet", Data, Check, QT_TRANSLATE_NOOP("Fault", "There is no header, and there are no rows."),
                QT_TRANSLATE_NOOP("Fault", "Check the file. A hidden sheet is read only if --sheet names it.")};
    case FaultCode::OtherEncoding:
        return {
            "other-encoding", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is not text in the encoding %2."),
            QT_TRANSLATE_NOOP(
                "Fault", "Name the file's encoding with --encoding. Excel on Chinese Windows saves CSV as GB18030.")};
    case FaultCode::UnclearSeparator:
        return {"unclear-separator", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "Both \"%1\" and \"%2\" could be the separator."),
                QT_TRANSLATE_NOOP("Fault", "Name it with --separator.")};
    case FaultCode::UnclearHeader:
        return {
            "unclear-header", Data, Check,
            QT_TRANSLATE_NOOP("Fault", "It is not clear whether this row is the header: %1"),
            QT_TRANSLATE_NOOP("Fault", "Give the header's row number with --header-row, or 0 if there is no header.")};
    case FaultCode::UnclearNumber:
        return {"unclear-number", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "It is not clear which sign marks the decimals in \"%1\"."),
                QT_TRANSLATE_NOOP("Fault", "Say which with --decimal-comma or --decimal-point.")};
    case FaultCode::UnclearDate:
        return {"unclear-date", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" does not say which part is the year, the month and the day."),
                QT_TRANSLATE_NOOP("Fault", "Give the order with --date-format, for example DD/MM/YYYY or MM/DD/YYYY.")};
    case FaultCode::UnnamedColumn:
        return {"unnamed-column", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" stands in a column that has no heading."),
                QT_TRANSLATE_NOOP("Fault", "Give the column a heading, or clear the cell.")};
    case FaultCode::ErrorCell:
        return {"error-cell", Data, Check, QT_TRANSLATE_NOOP("Fault", "The cell holds the error %1."),
                QT_TRANSLATE_NOOP("Fault", "Correct its formula, or clear the cell.")};
    case FaultCode::NoFormulaResult:
        return {"no-formula-result", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The formula %1 was saved without its result."),
                QT_TRANSLATE_NOOP("Fault", "Open the workbook in a spreadsheet program, recalculate it and save it.")};
    case FaultCode::LongNumberCell:
        return {
            "long-number-cell", Data, Check,
            QT_TRANSLATE_NOOP("Fault", "The cell holds %1 as a number, of which a spreadsheet keeps only 15 digits."),
            QT_TRANSLATE_NOOP("Fault", "Format the column as text, and enter the value again from its source.")};
    case FaultCode::MergedCells:
        return {"merged-cells", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The cells %1 are merged, so only the first of their rows gets the value."),
                QT_TRANSLATE_NOOP("Fault", "If it belongs to every row, unmerge the cells and fill it in.")};
    case FaultCode::Required:
        return {"required", Data, Check, QT_TRANSLATE_NOOP("Fault", "The value is missing."),
                QT_TRANSLATE_NOOP("Fault", "Fill it in.")};
    case FaultCode::TooLong:
        return {"too-long", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is too long for %2."),
                QT_TRANSLATE_NOOP("Fault", "Shorten it, or have the column widened.")};
    case FaultCode::NulByte:
        return {"nul-byte", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" holds a NUL character."),
                QT_TRANSLATE_NOOP("Fault", "Remove it. If the file is UTF-16, save it with a byte order mark.")};
    case FaultCode::BadNumber:
        return {"bad-number", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is not a number."),
                QT_TRANSLATE_NOOP("Fault", "Write it in digits, like 1234.50.")};
    case FaultCode::TooManyDecimals:
        return {"too-many-decimals", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" has more decimals than %2 keeps."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or add ROUND to the column's rule.")};
    case FaultCode::NumberTooLarge:
        return {"number-too-large", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" has more digits than %2 keeps."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or have the column widened.")};
    case FaultCode::LostDigits:
        return {"lost-digits", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" is a number that lost digits when it was exported."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender to export this column as text.")};
    case FaultCode::BadDate:
        return {"bad-date", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" is not a date, or not in the expected form."),
                QT_TRANSLATE_NOOP("Fault", "Write a real date, like 2014-06-09 or as the rule's mask says.")};
    case FaultCode::AmbiguousDate:
        return {
            "ambiguous-date", Data, Check,
            QT_TRANSLATE_NOOP("Fault", "\"%1\" does not say which part is the year, the month and the day."),
            QT_TRANSLATE_NOOP(
                "Fault",
                "Write it like 2014-06-09, or give the column a rule with a mask, like TO_DATE(field, 'DD/MM/YYYY').")};
    case FaultCode::TimeInDate:
        return {"time-in-date", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" has a time of day, which a date column would drop."),
                QT_TRANSLATE_NOOP("Fault", "Remove the time, or add TRUNC to the column's rule.")};
    case FaultCode::DivisionByZero:
        return {"division-by-zero", Data, Check, QT_TRANSLATE_NOOP("Fault", "The rule divides %1 by zero."),
                QT_TRANSLATE_NOOP("Fault", "Correct the row, or guard the divisor with NULLIF.")};
    case FaultCode::UnknownCode:
        return {"unknown-code", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is not in the code list %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or add it to the list.")};
    case FaultCode::BadFormat:
        return {"bad-format", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" does not have the form %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct it.")};
    case FaultCode::BadLength:
        return {"bad-length", Data, Check, QT_TRANSLATE_NOOP("Fault", "The length of \"%1\" is outside %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct it.")};
    case FaultCode::OutOfRange:
        return {"out-of-range", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is outside %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct it.")};
    case FaultCode::BadResidentId:
        return {"bad-resident-id", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is no valid resident ID number."),
                QT_TRANSLATE_NOOP("Fault", "Compare it with the scanned card.")};
    case FaultCode::BadValue:
        return {"bad-value", Data, Check, QT_TRANSLATE_NOOP("Fault", "\"%1\" is no value of the type %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct the value, or convert it with a rule.")};
    case FaultCode::UnknownReference:
        return {"unknown-reference", Data, Load,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" is not in %2, neither in this packet nor in the archive."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or import the record that it refers to first.")};
    case FaultCode::Inconsistent:
        return {"inconsistent", Data, Check, QT_TRANSLATE_NOOP("Fault", "The row (%1) breaks the rule %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct the row.")};
    case FaultCode::DuplicateKey:
        return {"duplicate-key", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The key \"%1\" has come before, at line %2 of %3."),
                QT_TRANSLATE_NOOP("Fault", "Remove or correct one of the two rows.")};
    case FaultCode::NoPartner:
        return {"no-partner", Data, Check, QT_TRANSLATE_NOOP("Fault", "No row of %2 matches \"%1\"."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender for the missing row, or correct the value.")};
    case FaultCode::NoRoute:
        return {"no-route", Data, Check, QT_TRANSLATE_NOOP("Fault", "The mapping names no table for \"%1\"."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or add it to the mapping's route.")};
    case FaultCode::RowDiffers:
        return {"row-differs", Data, Load,
                QT_TRANSLATE_NOOP("Fault", "The file has \"%1\" where the archived row %3 has \"%2\"."),
                QT_TRANSLATE_NOOP("Fault", "If this is a correction, import it with --supersede.")};
    case FaultCode::RowReplaced:
        return {"row-replaced", Data, Load,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" replaces \"%2\" in the archived row %3."),
                QT_TRANSLATE_NOOP("Fault", "The old value is kept, and undoing the run brings it back.")};
    case FaultCode::NewerValues:
        return {
            "newer-values", Data, Load,
            QT_TRANSLATE_NOOP("Fault", "The archived row %1 comes from the later packet %2."),
            QT_TRANSLATE_NOOP("Fault", "Undo run %3 first, or send the correction in a packet that is later still.")};
    case FaultCode::RowRejected:
        return {"row-rejected", Data, Load, QT_TRANSLATE_NOOP("Fault", "The database rejects the row %1: %2."),
                QT_TRANSLATE_NOOP("Fault", "Correct the row, or ask the database's administrator.")};
    case FaultCode::ScanNotPicture:
        return {"scan-not-picture", Data, Check, QT_TRANSLATE_NOOP("Fault", "This file is no JPEG picture."),
                QT_TRANSLATE_NOOP("Fault", "Scan the page again, and save it as JPEG.")};
    case FaultCode::ScanCutShort:
        return {"scan-cut-short", Data, Check, QT_TRANSLATE_NOOP("Fault", "This picture is cut short."),
                QT_TRANSLATE_NOOP("Fault", "Ask the sender for the whole file, or scan the page again.")};
    case FaultCode::ScanMissing:
        return {"scan-missing", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The scan %1 is listed, but is not in the packet."),
                QT_TRANSLATE_NOOP("Fault", "Add the file, or correct the list.")};
    case FaultCode::ScanUnlisted:
        return {"scan-unlisted", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "This scan is in the packet, but not in its list of pages."),
                QT_TRANSLATE_NOOP("Fault", "Add it to the list, or leave the file out.")};
    case FaultCode::ScanListedTwice:
        return {"scan-listed-twice", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The scan %1 is listed already, at line %2."),
                QT_TRANSLATE_NOOP("Fault", "Give each page its own file.")};
    case FaultCode::ScanDiffers:
        return {"scan-differs", Data, Load,
                QT_TRANSLATE_NOOP("Fault", "The scan (SHA-256 %1) is not the one archived for page %3 (SHA-256 %2)."),
                QT_TRANSLATE_NOOP("Fault", "If this is a correction, import it with --supersede.")};
    case FaultCode::PageCount:
        return {"page-count", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The summary gives %1 pages for %2, but the list of pages has %3."),
                QT_TRANSLATE_NOOP("Fault", "Correct the summary or the list.")};
    case FaultCode::NoSummary:
        return {"no-summary", Data, Check, QT_TRANSLATE_NOOP("Fault", "The summary has no row for the pages of %1."),
                QT_TRANSLATE_NOOP("Fault", "Correct the summary or the list.")};
    case FaultCode::SummaryDiffers:
        return {"summary-differs", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The page has \"%1\" where its summary row has \"%2\"."),
                QT_TRANSLATE_NOOP("Fault", "Correct the summary or the list.")};
    case FaultCode::UnknownDossier:
        return {"unknown-dossier", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The archive number %1 is neither in this packet nor in the archive."),
                QT_TRANSLATE_NOOP("Fault", "Correct it, or send the dossier's record with its scans.")};
    case FaultCode::LaterRunDepends:
        return {"later-run-depends", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The later run %2 (%3) relies on the row %1."),
                QT_TRANSLATE_NOOP("Fault", "Undo that run first.")};
    case FaultCode::RowEdited:
        return {"row-edited", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The row %1 was changed or deleted after the import."),
                QT_TRANSLATE_NOOP("Fault", "Put back the imported values first.")};
    case FaultCode::StillReferredTo:
        return {"still-referred-to", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "Rows that no import brought refer to %1, which would go."),
                QT_TRANSLATE_NOOP("Fault", "Remove those rows first.")};
    case FaultCode::RecordDamaged:
        return {"record-damaged", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The run's record is missing or was altered."),
                QT_TRANSLATE_NOOP("Fault", "Restore it from a backup of the picture store.")};
    case FaultCode::DeletesUnconfirmed:
        return {"deletes-unconfirmed", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "%1 of its %2 rows would be deleted, and %3."),
                QT_TRANSLATE_NOOP("Fault", "If the source is right, confirm it: --confirm-deletes.")};
    case FaultCode::RepeatedKey:
        return {"repeated-key", Data, Check, QT_TRANSLATE_NOOP("Fault", "Two rows of the source have the key %1."),
                QT_TRANSLATE_NOOP("Fault", "Correct one of them, or give the table another key with a mapping.")};
    case FaultCode::RowMissing:
        return {"row-missing", Data, Check, QT_TRANSLATE_NOOP("Fault", "The target lacks the row %1."),
                QT_TRANSLATE_NOOP("Fault", "Run sync with --full to bring the target back in step.")};
    case FaultCode::RowOutOfStep:
        return {"row-out-of-step", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The row %1 has other values in the target."),
                QT_TRANSLATE_NOOP("Fault", "Run sync with --full to bring the target back in step.")};
    case FaultCode::RowExtra:
        return {"row-extra", Data, Check, QT_TRANSLATE_NOOP("Fault", "The row %1 is in the target only."),
                QT_TRANSLATE_NOOP("Fault", "Run sync with --full to bring the target back in step.")};
    case FaultCode::SchemaDiffers:
        return {"schema-differs", Data, Check, QT_TRANSLATE_NOOP("Fault", "The schemas differ: %1."),
                QT_TRANSLATE_NOOP("Fault", "A sync adds and widens; it never drops anything.")};
    case FaultCode::UnmatchedHeading:
        return {
            "unmatched-heading", Data, Check,
            QT_TRANSLATE_NOOP("Fault", "The heading \"%1\" has no column of its own in %2."),
            QT_TRANSLATE_NOOP(
                "Fault", "Name its column with --column HEADING=COLUMN, or leave it out with --ignore-other-columns.")};
    case FaultCode::MissingHeading:
        return {"missing-heading", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "%2 needs the column \"%1\", and the file has no such heading."),
                QT_TRANSLATE_NOOP("Fault",
                                  "Add the column to the file, or name its heading with --column HEADING=COLUMN.")};
    case FaultCode::FileChanged:
        return {"file-changed", Surroundings, Load,
                QT_TRANSLATE_NOOP("Fault", "The file was changed while it was read."),
                QT_TRANSLATE_NOOP("Fault", "Close it in the other program, and try again.")};
    case FaultCode::TotalsRow:
        return {"totals-row", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "This row begins with \"%1\", but counts as a record like the others."),
                QT_TRANSLATE_NOOP("Fault", "If it only adds up other rows, load the file without it.")};
    case FaultCode::NotCarried:
        return {"not-carried", Data, Prepare, QT_TRANSLATE_NOOP("Fault", "Not carried over: %1."),
                QT_TRANSLATE_NOOP("Fault", "Make it in the target by hand, if it is needed there.")};
    case FaultCode::LinkFailed:
        return {
            "link-failed", Surroundings, Send, QT_TRANSLATE_NOOP("Fault", "The transfer failed: %1."),
            QT_TRANSLATE_NOOP("Fault", "It is tried again. If it goes on failing, check the network and the server.")};
    case FaultCode::LinkRefused:
        return {"link-refused", Setup, Send,
                QT_TRANSLATE_NOOP("Fault", "The server cannot be trusted, or does not let us in: %1."),
                QT_TRANSLATE_NOOP("Fault", "Check the URL, its known_hosts or ca_file, and the key or password.")};
    case FaultCode::PacketRefused:
        return {"packet-refused", Data, Send,
                QT_TRANSLATE_NOOP("Fault", "The receiver did not import the whole packet. Its reason: %1"),
                QT_TRANSLATE_NOOP("Fault", "Mend the source if the reason lies there, and send again. That withdraws "
                                           "this packet and all later ones.")};
    case FaultCode::PacketLost:
        return {"packet-lost", Data, Send,
                QT_TRANSLATE_NOOP("Fault", "The packet is gone from the outbox, and no receipt has come."),
                QT_TRANSLATE_NOOP(
                    "Fault", "Send again. That withdraws this packet and all later ones, and sends their rows anew.")};
    case FaultCode::Unanswered:
        return {"unanswered", Surroundings, Send, QT_TRANSLATE_NOOP("Fault", "No receipt has come since %1."),
                QT_TRANSLATE_NOOP("Fault", "Ask the receiver whether it imports.")};
    case FaultCode::SourceDeleted:
        return {"source-deleted", Data, Extract,
                QT_TRANSLATE_NOOP("Fault", "The row %1 was sent earlier, and is no longer in the source."),
                QT_TRANSLATE_NOOP(
                    "Fault", "Nothing is deleted from the archive. Tell the archivist if it was filed by mistake.")};
    case FaultCode::NotInOldForm:
        return {
            "not-in-old-form", Data, Extract,
            QT_TRANSLATE_NOOP("Fault", "The old form of a packet cannot carry the value \"%1\"."),
            QT_TRANSLATE_NOOP(
                "Fault",
                "It has no commas, quotes, line ends or empty text. Change the value, in the source or in the query.")};
    case FaultCode::BadScanName:
        return {"bad-scan-name", Data, Extract,
                QT_TRANSLATE_NOOP("Fault", "\"%1\" cannot be the name or the path of a scan."),
                QT_TRANSLATE_NOOP("Fault",
                                  "Correct the row. A scan's name ends in .jpg, and no part of its path is \"..\".")};
    case FaultCode::ScanNotFound:
        return {"scan-not-found", Data, Extract, QT_TRANSLATE_NOOP("Fault", "This row's scan is not at %1."),
                QT_TRANSLATE_NOOP("Fault", "Put the file there, or correct the row or the path pattern.")};
    case FaultCode::SequenceGap:
        return {"sequence-gap", Surroundings, Check,
                QT_TRANSLATE_NOOP("Fault",
                                  "The sender's packet number %1 must go in first; the last one here is number %2."),
                QT_TRANSLATE_NOOP("Fault", "If it was undone or set aside here, import it again. If it will never "
                                           "come, import with --accept-gap.")};
    case FaultCode::SequenceReused:
        return {"sequence-reused", Data, Check,
                QT_TRANSLATE_NOOP("Fault",
                                  "Another packet of this sender had the number %1; the last one here is number %2."),
                QT_TRANSLATE_NOOP(
                    "Fault", "The sender's site was restored or made anew. Its next packet will have a free number.")};
    case FaultCode::Withdrawn:
        return {"withdrawn", Data, Check,
                QT_TRANSLATE_NOOP("Fault", "The sender has withdrawn this packet, and sent its rows again in %1."),
                QT_TRANSLATE_NOOP("Fault", "Nothing needs doing.")};
    case FaultCode::NotSentAgain:
        return {"not-sent-again", Data, Finish,
                QT_TRANSLATE_NOOP(
                    "Fault", "Its sender counts this packet as archived, and will not send its rows again unasked."),
                QT_TRANSLATE_NOOP("Fault", "Import the kept packet again, or have the sender send %1 again.")};
    case FaultCode::TotalDiffers:
        return {
            "total-differs", Data, Check, QT_TRANSLATE_NOOP("Fault", "The amounts add up to %1, but %2 was declared."),
            QT_TRANSLATE_NOOP("Fault", "Have a packet built again. In the archive, the other faults name the rows.")};
    case FaultCode::RowLost:
        return {"row-lost", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The row %1, which run %2 brought, is no longer in the table."),
                QT_TRANSLATE_NOOP("Fault", "Find out who deleted it. The kept packet has its values.")};
    case FaultCode::RowAltered:
        return {"row-altered", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The row %1 no longer has the values that run %2 gave it."),
                QT_TRANSLATE_NOOP("Fault", "Find out who changed it. The kept packet has its values.")};
    case FaultCode::RowDoubled:
        return {"row-doubled", Data, Audit, QT_TRANSLATE_NOOP("Fault", "The row %1 is in the table more than once."),
                QT_TRANSLATE_NOOP("Fault", "Find out who added it, and give the table a unique key.")};
    case FaultCode::FieldAltered:
        return {"field-altered", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The row %3 has \"%1\", but its packet has \"%2\"."),
                QT_TRANSLATE_NOOP("Fault", "Find out who changed it, and put the packet's value back.")};
    case FaultCode::CountDiffers:
        return {"count-differs", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "%1 rows are there, of the %2 that run %3 brought."),
                QT_TRANSLATE_NOOP("Fault", "Find the rows that were changed or lost; the other faults name them.")};
    case FaultCode::SummaryOutOfStep:
        return {"summary-out-of-step", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The summary of %1 counts %2 pages, but %3 are listed."),
                QT_TRANSLATE_NOOP("Fault", "Find the rows that were changed or lost; the other faults name them.")};
    case FaultCode::DossierLost:
        return {"dossier-lost", Data, Audit, QT_TRANSLATE_NOOP("Fault", "The dossier %1 has pages, but no record."),
                QT_TRANSLATE_NOOP("Fault", "Find out who deleted it. The kept packet has its values.")};
    case FaultCode::ScanLost:
        return {"scan-lost", Data, Audit, QT_TRANSLATE_NOOP("Fault", "This scan of run %1 is missing."),
                QT_TRANSLATE_NOOP("Fault", "Restore it from the kept packet: verify --restore.")};
    case FaultCode::ScanAltered:
        return {"scan-altered", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "This scan no longer has the bytes that run %1 stored."),
                QT_TRANSLATE_NOOP("Fault", "Restore it from the kept packet: verify --restore.")};
    case FaultCode::ScanUndecodable:
        return {"scan-undecodable", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "This scan is as it was sent, but cannot be decoded: %1."),
                QT_TRANSLATE_NOOP("Fault", "Have the paper scanned again.")};
    case FaultCode::ScanWithoutRow:
        return {"scan-without-row", Data, Audit, QT_TRANSLATE_NOOP("Fault", "No row points at this scan of run %1."),
                QT_TRANSLATE_NOOP("Fault", "Find the rows that were changed or lost; the other faults name them.")};
    case FaultCode::StrayFile:
        return {"stray-file", Data, Audit, QT_TRANSLATE_NOOP("Fault", "No run has stored this."),
                QT_TRANSLATE_NOOP("Fault", "Find out who put it there, and move it out of the store.")};
    case FaultCode::ScanRestored:
        return {"scan-restored", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "This scan was lost or damaged, and has been restored from %1."),
                QT_TRANSLATE_NOOP("Fault", "Check the disk. A damaged copy is kept in the folder for undone runs.")};
    case FaultCode::KeptPacketMissing:
        return {"kept-packet-missing", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The packet of run %1 is not kept at this site."),
                QT_TRANSLATE_NOOP("Fault", "Audit that run at the site that imported it, or put the packet back.")};
    case FaultCode::KeptPacketDiffers:
        return {"kept-packet-differs", Data, Audit,
                QT_TRANSLATE_NOOP("Fault", "The kept packet is not the one that run %1 imported: %2"),
                QT_TRANSLATE_NOOP("Fault", "Put the right packet back from a backup.")};
    case FaultCode::OpenToAll:
        return {"open-to-all", Data, Audit, QT_TRANSLATE_NOOP("Fault", "Every user of the machine may change this."),
                QT_TRANSLATE_NOOP("Fault", "Take that right away: chmod -R o-w.")};
    case FaultCode::ColdOffline:
        return {"cold-offline", Surroundings, Move, QT_TRANSLATE_NOOP("Fault", "The cold store %1 is offline."),
                QT_TRANSLATE_NOOP("Fault", "Mount it, then try again.")};
    case FaultCode::CopyDiffers:
        return {"copy-differs", Surroundings, Move,
                QT_TRANSLATE_NOOP("Fault", "The copy does not read back as it was written."),
                QT_TRANSLATE_NOOP("Fault", "Check that disk. The original stays where it is.")};
    case FaultCode::Cancelled:
        return {"cancelled", Operator, Prepare, QT_TRANSLATE_NOOP("Fault", "The run was cancelled."),
                QT_TRANSLATE_NOOP("Fault", "Nothing was changed; start it again when you are ready.")};
    }
    Q_UNREACHABLE();
}

} // namespace arcferry
