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
    const ListedPacket* chosen() const { return m_table->chosenOf(m_packets); }
    QHBoxLayout* makeActions();
    QWidget* makeSendActions();
    /// A job button that acts on the chosen packet.
    QPushButton* packetButton(const char* id, const QString& text, bool (ListedPacket::*applies)() const,
                              const std::function<void(const ListedPacket&)>& act);
    void importPacket(const ListedPacket& packet, ImportOptions options);
    void enableButtons();

    std::vector<ListedPacket> m_packets;
    QComboBox* m_state;
    QLineEdit* m_name;
    TextTable* m_table;
    ScatterChart* m_bySize;
    ScatterChart* m_byFiles;
    QPushButton* m_details;
    QWidget* m_sending;
    Background m_reading;
    Background m_finding;
};

} // namespace arcferry::ui
