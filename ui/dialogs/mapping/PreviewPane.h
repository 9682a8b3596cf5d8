#pragma once

#include "core/jobs/views/Preview.h"
#include "ui/Console.h"
#include "ui/widgets/TextTable.h"

class QTabWidget;

namespace arcferry::ui {

/// Lets the user pick a real packet, and shows what the mapping makes of it.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    explicit PreviewPane(Console& console);

    /// Null until one is unpacked.
    std::shared_ptr<const PacketSample> sample() const { return m_sample; }
    void showPreview(const Preview& preview);

Q_SIGNALS:
    void sampleChanged();

private:
    void unpackChosen();

    Console& m_console;
    std::shared_ptr<const PacketSample> m_sample;
    QComboBox* m_packets;
    QTabWidget* m_tabs;
    TextTable* m_rows;
    TextTable* m_faults;
    Background m_listing;
    Background m_unpacking;
};

} // namespace arcferry::ui
