#include "ui/panels/ProfilePanel.h"

#include "core/jobs/Profile.h"
#include "ui/widgets/ReportView.h"

namespace arcferry::ui {

ProfilePanel::ProfilePanel(Console& console)
    : Page(console),
      m_source(lineEdit("profileSource", tr("A file, or a database's URL; empty for the site's archive"), true)),
      m_table(lineEdit("profileTable", tr("Its table, or the sheet"), true)),
      m_into(lineEdit("profileInto", tr("The archive's table that it is to fit, if any"), true)),
      m_encoding(lineEdit("profileEncoding", tr("Encoding of a text file: UTF-8"), true)),
      m_report(new ReportView(console, tr("The profile appears here: each column's type, empty and distinct values, "
                                          "range and longest value, and what would not fit. Nothing is changed.")))
{
    QPushButton* start = jobButton("startProfile", tr("&Profile"), [this] { profile(); });
    setParts({withBrowseButton(m_source, false), row({m_table, m_into, m_encoding, start}), m_report});
    setFocusProxy(m_source);
    for (const QLineEdit* edit : {m_source, m_table, m_into, m_encoding}) {
        connect(edit, &QLineEdit::returnPressed, start, &QPushButton::click);
    }
}

void ProfilePanel::profile()
{
    ProfileOptions options = profileOptions(textIn(m_source), textIn(m_table), textIn(m_into));
    if (options.load.file.empty() && options.table.empty()) {
        return m_table->setFocus();
    }
    if (!textIn(m_encoding).empty()) {
        options.load.sheet.encoding = textIn(m_encoding);
    }
    const auto profile = std::make_shared<std::optional<Profile>>();
    const auto work = [options, profile](const Path& folder, RunControl& control) {
        *profile = profileData(Site::open(folder), options, control);
        return JobResult();
    };
    if (console().start(work, tr("The profile is ready."))) {
        const auto show = [this, profile] {
            *profile ? m_report->showReport("profile",
                                            [profile](const Site& site) { return profileReport(site, **profile); })
                     : m_report->clear();
        };
        connect(&console(), &Console::jobFinished, this, show, Qt::SingleShotConnection);
    }
}

} // namespace arcferry::ui
