#include "core/formats/sheet/Converter.h"

#include "core/base/FileSystem.h"
#include "core/formats/sheet/OldWorkbook.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUrl>

#include <unistd.h>

#include <csignal>

namespace arcferry {

namespace {

using namespace std::chrono_literals;

constexpr auto MaxConversionTime = 10min;

/// The program and its arguments, to turn book.xls in the folder into book.xlsx.
QStringList conversionCommand(const QDir& folder)
{
    if (const QString program = QStandardPaths::findExecutable("ssconvert"); !program.isEmpty()) {
        return {program, "--import-type=Gnumeric_Excel:excel", "--export-type=Gnumeric_Excel:xlsx2",
                folder.filePath("book.xls"), folder.filePath("book.xlsx")};
    }
    for (const char* name : {"soffice", "libreoffice"}) {
        if (const QString program = QStandardPaths::findExecutable(name); !program.isEmpty()) {
            // With the user's own profile it would hand the job to an open window and return at once.
            const QString profile = QUrl::fromLocalFile(folder.filePath("profile")).toEncoded();
            return {program,       "-env:UserInstallation=" + profile, "--headless", "--convert-to", "xlsx", "--outdir",
                    folder.path(), folder.filePath("book.xls")};
        }
    }
    throw Failure({.code = FaultCode::ConverterMissing});
}

bool succeeds(const QStringList& command, const RunControl& control)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    // LibreOffice works in a child of its own, which must end with it.
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(command.front(), command.sliced(1));
    if (!process.waitForStarted()) {
        throw Failure({.code = FaultCode::ConverterMissing});
    }
    const auto stop = qScopeGuard([&] {
        if (const auto id = static_cast<pid_t>(process.processId()); id > 0) {
            kill(-id, SIGKILL);
            process.waitForFinished();
        }
    });
    for (const QDeadlineTimer deadline(MaxConversionTime); !deadline.hasExpired();) {
        control.throwIfCancelled();
        if (process.waitForFinished(50) || process.state() == QProcess::NotRunning) {
            return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0 &&
                   !tellsOfLostFormat(process.readAll().toStdString());
        }
    }
    return false;
}

} // namespace

std::unique_ptr<Workbook> convertOldWorkbook(const Path& path, const RunControl& control)
{
    std::string bytes = readFile(path);
    if (isEncryptedPackage(bytes)) {
        throw Failure({.code = FaultCode::WorkbookLocked});
    }
    replaceEastAsianFormats(bytes);
    const ScratchFolder folder;
    const QStringList command = conversionCommand(QDir(folder.path()));
    // The converter gets a copy, so that no name of the user's can pass for an option or an address.
    File copy = File::create(folder.path() / "book.xls");
    copy.write(bytes);
    copy.close();
    const Path converted = folder.path() / "book.xlsx";
    if (!succeeds(command, control) || !isPresent(converted)) {
        // Only now: a workbook that is merely protected from changes is encrypted too, with a key that all know.
        if (hasEncryptedRecords(bytes)) {
            throw Failure({.code = FaultCode::WorkbookLocked});
        }
        throwWorkbookDamaged(
            worded(QObject::tr("%1 cannot read all of it"), Path(command.front().toStdString()).filename().string()));
    }
    return std::make_unique<Workbook>(converted, control);
}

} // namespace arcferry
