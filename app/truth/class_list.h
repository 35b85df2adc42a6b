#pragma once

#include "app/workspace/workspace.h"

#include <QListWidget>

namespace pickglass {

/// The named, coloured classes of one analysis. One of them is in hand.
class ClassList : public QListWidget {
    Q_OBJECT

public:
    ClassList(Workspace& workspace, QString analysis);

    [[nodiscard]] std::optional<MaskClass> inHand() const;
    void takeInHand(int number);
    /// A see-through colour for each class number.
    [[nodiscard]] QList<QRgb> overlayColours() const;

signals:
    /// Another class is in hand, or a class was edited.
    void changed();

private:
    void fill();
    void makeActions();
    void editInHand(const QString& text, const std::function<void(MaskClass&)>& change);

    Workspace& workspace_;
    QString analysis_;
    std::vector<MaskClass> classes_;
};

/// A class with this number, a name to be changed, and a colour unlike its neighbours'.
MaskClass newClass(const QString& analysis, int number);

} // namespace pickglass
