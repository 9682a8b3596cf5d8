#include "ui/panels/StoragePanel.h"

#include "core/jobs/Backup.h"
#include "core/jobs/Tiering.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Prompts.h"

#include <QProgressBar>

namespace arcferry::ui {

namespace {

using Tier = StoredDay::Tier;

QProgressBar* useBar(const char* id, const QString& name)
{
    auto* bar = new QProgressBar;
    bar->setObjectName(id);
    bar->setAccessibleName(name);
    bar->setFixedWidth(bar->fontMetrics().height() * 12);
    return bar;
}

void showUse(QProgressBar& bar, const std::optional<DiskSpace>& disk)
{
    bar.setEnabled(disk.has_value());
    disk && disk->size > 0 ? bar.setValue(static_cast<int>(100 - disk->free * 100 / disk->size)) : bar.reset();
}

TableRow rowOf(const StoredDay& day)
{
    return {{toQString(tierTitle(day.tier)), toQString(Date::parse(day.name)->toString()), countText(day.scans),
             sizeLabel(day.bytes)},
            day.tier == Tier::Offline ? Tone::Warning
            : day.tier == Tier::Cold  ? Tone::Neutral
                                      : Tone::Good,
            toQString(day.name)};
}

} // namespace

StoragePanel::StoragePanel(Console& console)
    : Page(console), m_banner(new Banner(true)), m_fastUse(useBar("fastUse", tr("Use of the fast disk"))),
      m_coldUse(useBar("coldUse", tr("Use of the cold disk"))),
      m_table(new TextTable("days", tr("Days"), {tr("Where"), tr("Imported on"), tr("Scans"), tr("Size")},
                            tr("Nothing has been imported yet.")))
{
    m_banner->setObjectName("storageBanner");
    m_fast->setObjectName("fastText");
    m_cold->setObjectName("coldText");
    m_forecast->setObjectName("forecast");
    m_table->alignRight({2, 3});
    const auto isCold = [this] {
        const StoredDay* day = m_table->chosenOf(m_days);
        return day != nullptr && day->tier != Tier::Fast;
    };
    setParts({m_banner, row({m_fastUse, m_fast, nullptr}), row({m_coldUse, m_cold, nullptr}), m_forecast, m_table,
              row({jobButton("tierDryRun", tr("Dr&y run"), [this] { moveDays(true); }),
                   jobButton("moveDays", tr("&Move the days that are due"), [this] { moveDays(false); }),
                   jobButton(
                       "recallDay", tr("&Recall this day"), [this] { recall(); }, isCold),
                   nullptr, jobButton("backUp", tr("&Back up the site…"), [this] { backUp(); }),
                   button("restoreSite", tr("Restore a backup…"), this, [this] { restore(); })})});
    setFocusProxy(m_table);
    connect(m_table, &TextTable::choiceChanged, this, &StoragePanel::enableJobButtons);
}

void StoragePanel::reload()
{
    const auto read = [](const Site& site) {
        const StorageUse use = storageUse(site);
        return std::pair(use, use.coldText(site));
    };
    console().ask(m_reading, read, [this](const std::pair<StorageUse, std::string>& found) {
        const StorageUse& use = found.first;
        m_fast->setText(toQString(use.fastText()));
        m_cold->setText(toQString(found.second));
        m_forecast->setText(toQString(use.forecastText()));
        showUse(*m_fastUse, use.fastDisk);
        showUse(*m_coldUse, use.coldDisk);
        m_days.assign(use.days.rbegin(), use.days.rend());
        m_table->setItems(m_days, rowOf);
        enableJobButtons();
    });
}

void StoragePanel::moveDays(bool dryRun)
{
    console().start([dryRun](const Path& site, RunControl& control) {
        return moveOldDays(site, {.dryRun = dryRun, .mayCreate = true}, control);
    });
}

void StoragePanel::recall()
{
    console().recall({*Date::parse(m_table->chosenOf(m_days)->name)});
}

void StoragePanel::backUp()
{
    chooseNewFile(this, QDate::currentDate().toString(u"'arcferry-backup-'yyyyMMdd"), "zip", [this](const Path& file) {
        console().start([file](const Path& site, RunControl& control) { return backUpSite(site, file, control); });
    });
}

void StoragePanel::restore()
{
    const auto report = [this](const Result<Site>& site) {
        site ? m_banner->say(Tone::Good, tr("The site %1 is restored. Open it with File > Another site.")
                                             .arg(toQString(site->folder().string())))
             : m_banner->say(site.error());
    };
    chooseFile(this, tr("The backup"), false, [this, report](const Path& file) {
        chooseFile(this, tr("An empty folder for the site"), true, [this, report, file](const Path& folder) {
            m_restoring.run([file, folder] { return restoreSite(file, folder); }, report);
        });
    });
}

} // namespace arcferry::ui
