#pragma once

#include <QSettings>
#include <QSplitter>

namespace pickglass {

/// A splitter between a main widget, which takes any spare room, and a side widget, whose size is remembered.
class RememberedSplitter : public QSplitter {
public:
    enum class Side { Before, After };

    RememberedSplitter(const QString& name, Qt::Orientation orientation, QWidget* main, QWidget* side, Side place,
                       int sideSize)
        : QSplitter(orientation) {
        const int sideIndex = place == Side::Before ? 0 : 1;
        addWidget(main);
        insertWidget(sideIndex, side);
        setStretchFactor(1 - sideIndex, 1);
        setChildrenCollapsible(false);
        setHandleWidth(1);
        const QString key = "layout/" + name;
        QList<int> initial{1, 1};
        initial[sideIndex] = QSettings().value(key, sideSize).toInt();
        setSizes(initial);
        connect(this, &QSplitter::splitterMoved,
                [this, key, sideIndex] { QSettings().setValue(key, sizes()[sideIndex]); });
    }
};

} // namespace pickglass
