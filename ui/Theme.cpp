#include "ui/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QSettings>

namespace arcferry::ui {

namespace {

bool isDark()
{
    const QPalette palette = QApplication::palette();
    return palette.windowText().color().lightness() > palette.window().color().lightness();
}

/// Drawn at several sizes, so that it is sharp on any screen without the SVG module.
QIcon drawnIcon(const std::function<void(QPainter&, const QRectF&)>& draw)
{
    QIcon icon;
    for (const int size : {16, 32, 48, 96}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        draw(painter, QRectF(0, 0, size, size));
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

/// From here on, the box is 100 by 100.
void enterBox(QPainter& painter, const QRectF& box, const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 100, box.height() / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
}

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text)
{
    QPalette palette(window, window);
    QColor faint = text;
    faint.setAlpha(165);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Mid, base.lightness() > 128 ? window.darker(150) : window.lighter(220));
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, base.lightness() > 128 ? base.darker(103) : base.lighter(115));
    palette.setColor(QPalette::Highlight, QColor(0x1f6fc5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

Tone toneOf(ListedPacket::State state)
{
    using enum ListedPacket::State;
    switch (state) {
    case Imported:
    case Confirmed:
        return Tone::Good;
    case Failed:
    case Refused:
        return Tone::Bad;
    case Held:
    case SetAside:
        return Tone::Warning;
    case Waiting:
    case Running:
    case InOutbox:
    case Delivered:
        return Tone::Busy;
    case Superseded:
    case Undone:
    case Withdrawn:
        break;
    }
    return Tone::Neutral;
}

Tone toneOf(Outcome outcome)
{
    using enum Outcome;
    switch (outcome) {
    case Imported:
    case AlreadyImported:
    case Undone:
    case Synced:
    case Extracted:
    case Done:
    case Verified:
        return Tone::Good;
    case Refused:
    case FaultsFound:
    case Failed:
    case Undecided:
        return Tone::Bad;
    case PartlyHeld:
    case Postponed:
    case Interrupted:
        return Tone::Warning;
    case Running:
    case Arriving:
    case Waiting:
        return Tone::Busy;
    case Cancelled:
    case Withdrawn:
        break;
    }
    return Tone::Neutral;
}

QColor toneColor(Tone tone)
{
    constexpr std::array<QRgb, 5> OnLight{0x7a828c, 0x1e8542, 0x1f6fc5, 0xb86e00, 0xc62f2f};
    constexpr std::array<QRgb, 5> OnDark{0x9aa3ad, 0x4cbb72, 0x5ea3ee, 0xeaa83a, 0xf07171};
    return (isDark() ? OnDark : OnLight).at(static_cast<std::size_t>(tone));
}

QColor toneTint(Tone tone)
{
    QColor color = toneColor(tone);
    color.setAlpha(isDark() ? 48 : 30);
    return color;
}

void paintTone(QPainter& painter, const QRectF& box, Tone tone)
{
    const std::array<QList<QLineF>, 5> marks{{{{32, 50, 68, 50}},
                                              {{29, 52, 44, 67}, {44, 67, 72, 36}},
                                              {{50, 27, 50, 52}, {50, 52, 67, 62}},
                                              {{50, 38, 50, 60}, {50, 76, 50, 77}},
                                              {{35, 35, 65, 65}, {65, 35, 35, 65}}}};
    painter.save();
    enterBox(painter, box, toneColor(tone));
    if (tone == Tone::Warning) {
        painter.drawPolygon(QPolygonF({{50, 4}, {99, 92}, {1, 92}}));
    } else {
        const qreal radius = tone == Tone::Bad ? 18 : 45;
        painter.drawRoundedRect(QRectF(5, 5, 90, 90), radius, radius);
    }
    painter.setPen(QPen(isDark() ? QColor(0x1e2126) : QColor(Qt::white), 11, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(marks.at(static_cast<std::size_t>(tone)));
    painter.restore();
}

QIcon toneIcon(Tone tone)
{
    static auto* const icons = new std::map<std::pair<Tone, bool>, QIcon>;
    QIcon& icon = (*icons)[{tone, isDark()}];
    if (icon.isNull()) {
        icon = drawnIcon([tone](QPainter& painter, const QRectF& box) { paintTone(painter, box, tone); });
    }
    return icon;
}

QIcon applicationIcon()
{
    return drawnIcon([](QPainter& painter, const QRectF& box) {
        enterBox(painter, box, QColor(0x1f6fc5));
        painter.drawRoundedRect(QRectF(2, 2, 96, 96), 20, 20);
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{14, 60}, {86, 60}, {73, 80}, {27, 80}}));
        painter.drawPolygon(QPolygonF({{35, 18}, {56, 18}, {66, 28}, {66, 55}, {35, 55}}));
    });
}

Appearance chosenAppearance()
{
    return static_cast<Appearance>(std::clamp(QSettings().value("appearance").toInt(), 0, 2));
}

void chooseAppearance(Appearance appearance)
{
    QSettings().setValue("appearance", static_cast<int>(appearance));
    applyAppearance();
}

void applyAppearance()
{
    // Asked once, before our own palette hides the desktop's.
    static const bool desktopIsDark = isDark();
    const bool dark =
        chosenAppearance() == Appearance::Dark || (chosenAppearance() == Appearance::System && desktopIsDark);
    // Outside a Chinese locale, the system would use the Japanese forms of the characters.
    static const QStringList families{QApplication::font().family(), "Noto Sans CJK SC"};
    QFont font = QApplication::font();
    font.setFamilies(families);
    QApplication::setFont(font);
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(dark ? paletteOf(0x2a2e34, 0x1e2126, 0xe8eaed) : paletteOf(0xf3f4f6, Qt::white, 0x1d2329));
}

} // namespace arcferry::ui
