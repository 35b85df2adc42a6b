#include "widgets/labels.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass {
namespace {

/// Paints its icon anew each time, so that it follows the palette and the screen.
class FaintIcon : public QWidget {
public:
    explicit FaintIcon(const QString& name) : icon_(icon(name)) { setFixedSize(48, 48); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect(), Qt::AlignCenter, QIcon::Disabled);
    }

private:
    QIcon icon_;
};

class LineLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

QLabel* lineLabel() {
    auto* label = new LineLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(label, "quiet");
    return label;
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (role) {
        setRole(label, role);
    }
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

EmptyState::EmptyState(const QString& iconName, QWidget* parent)
    : QWidget(parent), heading_(plainLabel({}, "heading")), advice_(plainLabel({}, "quiet")) {
    heading_->setAlignment(Qt::AlignCenter);
    advice_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 4, 20, 4);
    layout->addStretch();
    layout->addWidget(new FaintIcon(iconName), 0, Qt::AlignHCenter);
    layout->addWidget(heading_);
    layout->addWidget(advice_);
    layout->addStretch();
}

void EmptyState::setText(const QString& heading, const QString& advice) {
    showText(heading_, heading);
    advice_->setText(advice);
}

void withoutDefaultButton(QWidget& dialog) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

void showProblem(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool confirm(QWidget* parent, const QString& question, const QString& verb) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton* goAhead = box.addButton(verb, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == goAhead;
}

void showReport(QWidget* parent, const QString& summary, const QStringList& lines) {
    auto* dialog = new QDialog(parent);
    auto* text = new QPlainTextEdit(lines.join("\n\n"));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(summary));
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(640, 380);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace pickglass
