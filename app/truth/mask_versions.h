#pragma once

#include "app/truth/mask_analysis.h"
#include "app/workspace/workspace.h"
#include "widgets/masks/mask_editor.h"

namespace pickglass {

/// Keeps an editor showing one version of the current specimen's mask, and stores its edits as steps to undo.
/// A person only ever changes the version that bears their own name.
class MaskVersions : public QObject {
    Q_OBJECT

public:
    MaskVersions(Workspace& workspace, MaskAnalysis analysis, MaskEditor& editor);

    /// While it is not, nothing is loaded.
    void setActive(bool isActive);

    /// The stored versions, and last the operator's own as a blank draft if they have none.
    [[nodiscard]] std::vector<Annotation> all() const;
    [[nodiscard]] std::optional<Annotation> shown() const;
    [[nodiscard]] bool showsOwn() const { return shownName_ == workspace_.operatorName(); }
    void show(const QString& name);
    void showOwn() { show(workspace_.operatorName()); }

    /// Each replaces the operator's own version.
    void startBlank();
    void startFromResult();
    void startFromShown();

    void makeShownTheTruth();
    void removeShown();

signals:
    void changed();

private:
    [[nodiscard]] Annotation own() const;
    void follow();
    void load();
    void store(const QString& text, const Annotation& version, const MaskChange& change);
    void replaceOwn(const QString& text, const MaskTiles& tiles);

    Workspace& workspace_;
    MaskAnalysis analysis_;
    AnnotationStore& store_;
    MaskEditor& editor_;
    Preview loader_{this};
    Preview starter_{this};
    bool isActive_ = false;
    std::optional<Id<Specimen>> specimen_;
    QString shownName_;
};

} // namespace pickglass
