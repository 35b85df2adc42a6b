#pragma once

#include <QWidget>

class QCustomPlot;
class QCPAxis;
class QCPColorScale;
class QCPTextElement;

namespace pickglass {

/// A QCustomPlot with a title, in the palette's colours, that its context menu exports. Wrapping it keeps
/// QCustomPlot's vast header out of everything but the plots themselves.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(const QString& title, QWidget* parent = nullptr);

    [[nodiscard]] QString title() const;
    /// As PDF if `path` ends so, and otherwise as PNG; always dark on white. Throws an Error.
    void exportTo(const QString& path);
    void askToExport();
    /// Dark on white, and fine enough for paper.
    [[nodiscard]] QImage printed(QSize size);

protected:
    QCustomPlot& plot() { return *plot_; }
    /// A colour scale at the right.
    QCPColorScale* addColourKey();
    void redraw();
    /// Where a plot with more than axes to colour does so.
    virtual void applyColours(const QPalette& colours);
    static void colourAxis(QCPAxis& axis, const QPalette& colours);

    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QCustomPlot* plot_;
    QCPTextElement* title_;
};

} // namespace pickglass
