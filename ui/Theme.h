#pragma once

#include "core/jobs/views/PacketList.h"
#include "core/site/RunReport.h"

#include <QIcon>

namespace arcferry::ui {

/// How something stands. Each has a colour and a shape, and is always shown with a word too.
enum class Tone { Neutral, Good, Busy, Warning, Bad };

Tone toneOf(Outcome outcome);
Tone toneOf(ListedPacket::State state);
QColor toneColor(Tone tone);
/// Pale, for behind text.
QColor toneTint(Tone tone);
QIcon toneIcon(Tone tone);
void paintTone(QPainter& painter, const QRectF& box, Tone tone);
QIcon applicationIcon();

enum class Appearance { System, Light, Dark };

Appearance chosenAppearance();
void chooseAppearance(Appearance appearance);
void applyAppearance();

} // namespace arcferry::ui
