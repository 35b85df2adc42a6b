#pragma once

#include "app/workspace/analysis_page.h"
#include "engine/motifs/options.h"

#include <QTimer>

namespace pickglass {
class SettingsForm;
class SpecimenView;
class TruthTabs;
} // namespace pickglass

namespace pickglass::motifs {

class CubeSource;
class Gallery;
class SearchPlots;
class Segmenter;
class SpectraPanel;
class Steering;
class ViewBar;

PageKind motifsPageKind();

class MotifsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit MotifsPage(Workspace& workspace);

    [[nodiscard]] QString key() const override;
    [[nodiscard]] bool readsCubes() const override { return true; }
    [[nodiscard]] SpecimenStatus status(const Specimen& specimen) const override;
    void analyse(const SpecimenIds& ids) override;
    [[nodiscard]] ReportSubject reportOn(const SpecimenIds& ids) const override;
    [[nodiscard]] ResultsTable resultsTable() const override;
    void addActionsTo(const Menus& menus) override;

    /// The motifs on show, into a new folder within `parent`.
    void exportTo(const QString& parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeSidePanel();
    void makeActions();
    void makeCubeActions();
    void connectParts();
    void enableActions();
    /// Without what the form hides.
    [[nodiscard]] SegmentationOptions options() const;
    void redoCurrent();

    Workspace& workspace_;
    SegmentationOptions options_;
    CubeSource* source_;
    Segmenter* segmenter_;
    SpecimenView* view_;
    ViewBar* viewBar_;
    Gallery* gallery_;
    Steering* steering_;
    SpectraPanel* spectra_;
    SearchPlots* plots_;
    SettingsForm* form_;

    TruthTabs* tabs_ = nullptr;

    QList<QAction*> cubeActions_;
    QList<QAction*> resultActions_;
    QTimer afterEdit_;
    bool isFormEdited_ = false; ///< Since the pause began. Otherwise only strokes have changed.
};

} // namespace pickglass::motifs
