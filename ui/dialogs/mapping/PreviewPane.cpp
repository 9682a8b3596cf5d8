#include "ui/dialogs/mapping/PreviewPane.h"

#include "core/jobs/KeptPacket.h"
#include "core/jobs/views/PacketList.h"
#include "ui/dialogs/RunDialog.h"
#include "ui/widgets/Prompts.h"

#include <QTabWidget>

namespace arcferry::ui {

namespace {

std::vector<Path> packetsToTry(const Site& site)
{
    constexpr std::size_t Offered = 15;
    std::vector<Path> files;
    for (const ListedPacket& packet : listPackets(site)) {
        if (const std::optional<Path> file = packet.file.empty() ? keptPacket(site, packet.run.id) : packet.file) {
            files.push_back(*file);
        }
        if (files.size() == Offered) {
            break;
        }
    }
    return files;
}

} // namespace

PreviewPane::PreviewPane(Console& console)
    : m_console(console), m_packets(comboBox("previewPacket", tr("Packet for the preview"))), m_tabs(new QTabWidget),
      m_rows(
          new TextTable("previewRows", tr("Preview"), {}, tr("Choose a packet to see what the mapping makes of it."))),
      m_faults(newFaultTable(tr("These rows have no faults.")))
{
    const auto offer = [this](const Path& file) {
        m_packets->addItem(toQString(file.filename().string()), toQString(file.string()));
    };
    const auto browse = [this, offer] {
        chooseFile(this, tr("Packet for the preview"), false, [this, offer](const Path& file) {
            offer(file);
            m_packets->setCurrentIndex(m_packets->count() - 1);
        });
    };
    m_tabs->setAccessibleName(tr("Preview"));
    m_tabs->addTab(m_rows, tr("Preview"));
    m_tabs->addTab(m_faults, tr("Faults"));
    m_tabs->setCornerWidget(stacked({row({m_packets, button("otherPacket", tr("Another packet…"), this, browse)})}));
    setLayout(row({m_tabs}));
    layout()->setContentsMargins({});
    connect(m_packets, &QComboBox::currentIndexChanged, this, &PreviewPane::unpackChosen);
    console.ask(m_listing, packetsToTry,
                [offer](const std::vector<Path>& files) { std::ranges::for_each(files, offer); });
}

void PreviewPane::unpackChosen()
{
    const auto unpack = [folder = m_console.folder(), file = m_packets->currentData().toString().toStdString()] {
        return std::make_shared<const PacketSample>(file, Site::open(folder).settings());
    };
    m_unpacking.run(unpack, [this](const auto& sample) {
        m_sample = sample ? *sample : nullptr;
        m_rows->setEmptyText(sample ? "" : toQString(sample.error().sentence()));
        Q_EMIT sampleChanged();
    });
}

void PreviewPane::showPreview(const Preview& preview)
{
    QStringList headings{tr("Line")};
    std::ranges::transform(preview.columns, std::back_inserter(headings),
                           [](const std::string& name) { return toQString(name); });
    m_rows->setRows({});
    m_rows->setHeadings(headings);
    m_rows->setItems(preview.rows, [&](const auto& cells) {
        TableRow line{{toQString(preview.lines[static_cast<std::size_t>(&cells - preview.rows.data())])}};
        std::ranges::transform(cells, std::back_inserter(line.cells),
                               [](const auto& cell) { return cell ? toQString(*cell) : tr("(NULL)"); });
        return line;
    });
    if (m_sample) {
        m_rows->setEmptyText(preview.files.empty() ? tr("This packet has no file that the mapping reads.")
                                                   : tr("No row passes. See the faults."));
    }
    m_faults->setItems(preview.faults, faultRow);
    m_tabs->setTabText(1, tr("Faults (%1)").arg(preview.faults.size()));
    m_tabs->setTabIcon(
        1, preview.faults.empty() ? QIcon() : toneIcon(preview.faults.front().warning ? Tone::Warning : Tone::Bad));
}

} // namespace arcferry::ui
