#pragma once

#include "app/truth/mask_versions.h"

class QAction;

namespace pickglass {
class SpecimenView;
} // namespace pickglass

namespace pickglass::motifs {

/// The strokes by which an operator shows the default method what is motif and what is ground.
class Steering : public QObject {
    Q_OBJECT

public:
    Steering(Workspace& workspace, SpecimenView& view, QObject* parent);

    /// The operator's own; none if they have drawn none.
    static MaskTiles strokesOn(Workspace& workspace, Id<Specimen> specimen);
    [[nodiscard]] const QList<QAction*>& tools() const { return tools_; }
    void setActive(bool isActive);

signals:
    /// On the current specimen, by a stroke or by undo.
    void changed();

private:
    MaskEditor editor_{this};
    MaskVersions versions_;
    QList<QAction*> tools_;
};

} // namespace pickglass::motifs
