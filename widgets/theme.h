#pragma once

#include <QColor>
#include <QIcon>

class QWidget;

namespace pickglass {

enum class Theme { System, Light, Dark };

/// Sets the style and palette of the whole application.
void applyTheme(Theme theme);

/// The drawing of this name in resources/icons, in the palette's colours and sharp at any pixel density.
QIcon icon(const QString& name);

/// What a status means to the user. Its text always says so too: colour is never the only sign.
enum class Tone { Neutral, Good, Bad, Doubtful };
QColor toneColour(Tone tone);

/// Sets a widget apart by the style sheet: "primary" for the button to press next, "quiet" and "heading" for labels.
void setRole(QWidget* widget, const char* role);

/// Users' text as a tooltip, in which "<b>" would otherwise be markup.
QString plainToolTip(const QString& text);

} // namespace pickglass
