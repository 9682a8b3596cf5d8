#include "ui/dialogs/SourceDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/LinesView.h"

namespace arcferry::ui {

SourceDialog::SourceDialog(Console& console, const std::string& runId, const Fault& fault, QWidget* parent,
                           const QString& explanation)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(toQString(fault.place()));
    resize(1240, 520);
    auto* banner = new Banner;
    auto* problem = new Banner;
    auto* lines = new LinesView("sourceLines", tr("Lines of the file"));
    // The offending value may be at the far end of its line.
    lines->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    lines->setWordWrapMode(QTextOption::WrapAnywhere);
    setLayout(row(
        {stacked({banner, problem, lines, row({nullptr, button("close", tr("Close"), this, [this] { close(); })})})}));
    banner->say(fault.warning ? Tone::Warning : Tone::Bad,
                explanation.isEmpty() ? toQString(fault.sentence()) : explanation);
    const auto read = [folder = console.folder(), runId, fault] {
        return fault.blame() == Blame::Setup && Path(fault.file).is_absolute()
                   ? readExcerpt(fault.file, "UTF-8", fault.line)
                   : readSourceLines(Site::open(folder), runId, fault.file, fault.line);
    };
    m_reading.run(read, [problem, lines, line = fault.line](const Result<TextExcerpt>& excerpt) {
        excerpt ? lines->showExcerpt(*excerpt, line) : problem->say(excerpt.error());
    });
}

} // namespace arcferry::ui
