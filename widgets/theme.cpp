#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

namespace pickglass {
namespace {

struct Colours {
    QColor window, base, alternate, button, text, faint, line, accent;
};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternate);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(const QString& name) : path_(":/icons/" + name + ".svg") {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorRole role = mode == QIcon::Disabled   ? QPalette::PlaceholderText
                                         : mode == QIcon::Selected ? QPalette::HighlightedText
                                                                   : QPalette::WindowText;
        const QString colour = QApplication::palette().color(role).name();
        const QString key = QString("%1 %2 %3 %4").arg(path_, colour).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (QFile file(path_); !QPixmapCache::find(key, &drawn) && file.open(QIODevice::ReadOnly) && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&drawn);
            renderer.render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(*this); }

private:
    QString path_;
};

} // namespace

void applyTheme(Theme theme) {
    static const bool systemIsDark = isDark(QApplication::palette()); // Before we replace it.
    const Colours light{0xF3F4F6, 0xFFFFFF, 0xF6F7F9, 0xFAFAFB, 0x1D232B, 0x69727E, 0xD0D5DC, 0x17708F};
    const Colours dark{0x262A30, 0x1C1F24, 0x22262B, 0x343941, 0xE4E7EB, 0x98A1AC, 0x434A54, 0x25819F};
    const Colours& colours = theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? dark : light;
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colours));
    QToolTip::setPalette(QApplication::palette());
    QFile styleSheet(":/style.qss");
    if (styleSheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(styleSheet.readAll()).replace("@faint", colours.faint.name()));
    }
}

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

QColor toneColour(Tone tone) {
    const bool dark = isDark(QApplication::palette());
    switch (tone) {
    case Tone::Good:
        return dark ? 0x5BC98A : 0x1B7A46;
    case Tone::Bad:
        return dark ? 0xFF8078 : 0xC0302A;
    case Tone::Doubtful:
        return dark ? 0xEDB54A : 0x946200;
    case Tone::Neutral:
        break;
    }
    return QApplication::palette().placeholderText().color();
}

void setRole(QWidget* widget, const char* role) {
    if (widget->setProperty("role", role); widget->isVisible()) {
        widget->setStyleSheet("/* Makes Qt match the rules again. */");
    }
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace pickglass
