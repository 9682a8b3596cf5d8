#pragma once

#include "core/jobs/views/PacketList.h"
#include "ui/Page.h"

namespace arcferry::ui {

class ScatterChart;

/// Every packet and how it stands, with what can be done to it.
class PacketPanel : public Page {
    Q_OBJECT

public:
    explicit PacketPanel(Console& console);

protected:
    void reload() override;

private:
    using State = ListedPacket::State;

    QHBoxLayout* makeActions();
    QWidget* makeSendActions();
    void addAction(QHBoxLayout* layout, const char* id, const QString& text,
                   std::function<bool(const ListedPacket&)> applies,
                   const std::function<void(const ListedPacket&)>& act);
    void importChosen(const ListedPacket& packet, ImportOptions options);
    void enableActions();

    std::vector<ListedPacket> m_packets;
    std::vector<std::pair<QPushButton*, std::function<bool(const ListedPacket&)>>> m_actions;
    QComboBox* m_state;
    QLineEdit* m_name;
    TextTable* m_table;
    ScatterChart* m_bySize;
    ScatterChart* m_byFiles;
    QWidget* m_sending;
    Background m_reading;
    Background m_finding;
};

} // namespace arcferry::ui
