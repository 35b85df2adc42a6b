#include "app/pages/pilling/session/name_pattern_dialog.h"

#include "widgets/labels.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::pilling {

NamePatternDialog::NamePatternDialog(SessionDesk& desk, QWidget* parent)
    : QDialog(parent), desk_(desk), sheet_(*desk.sheet()), matches_({tr("Photograph"), tr("Goes to")}),
      pattern_(new QLineEdit(savedNamePattern())), outcome_(plainLabel()) {
    setWindowTitle(tr("Fill by File Name"));
    Project& project = desk.workspace().project();
    candidates_ = project.specimens().where([&](const Specimen& specimen) {
        const bool isOfAnotherSample =
            specimen.sample && sheet_.session().sample && specimen.sample != sheet_.session().sample;
        return !isOfAnotherSample && !placementOf(project, specimen.id);
    });
    pattern_->setObjectName("pattern");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    fill_ = buttons->addButton(tr("Fill"), QDialogButtonBox::AcceptRole);
    fill_->setObjectName("fillByName");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("{specimen} stands for its number or letter, {stage} for the stage, and * for "
                                    "anything. Stage 0 is the untested piece.")));
    layout->addWidget(pattern_);
    layout->addWidget(makeTable(&matches_, 0), 1);
    layout->addWidget(outcome_);
    layout->addWidget(buttons);
    connect(pattern_, &QLineEdit::textChanged, this, &NamePatternDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &NamePatternDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(520, 420);
    preview();
}

void NamePatternDialog::preview() {
    filling_ = {};
    try {
        const grades::NamePattern pattern(pattern_->text());
        std::vector<Specimen> fitting;
        std::ranges::copy_if(candidates_, std::back_inserter(fitting),
                             [&](const Specimen& one) { return pattern.placeOf(one.name).has_value(); });
        filling_ = fillByName(sheet_, fitting, pattern);
        outcome_->setText(fitting.empty() ? tr("No name in the list fits. Import the photographs first.")
                                          : filling_.leftOut.mid(0, 4).join('\n'));
    } catch (const Error& error) {
        outcome_->setText(error.message());
    }
    std::vector<TextTable::Row> rows;
    for (const auto& [place, id] : filling_.places) {
        rows.push_back({{desk_.workspace().project().specimens()[id].name}, {sheet_.session().placeText(place)}});
    }
    fill_->setEnabled(!rows.empty());
    matches_.setRows(rows);
}

void NamePatternDialog::accept() {
    saveNamePattern(pattern_->text());
    applyFilling(desk_, sheet_.session().id, {filling_.places, {}});
    QDialog::accept();
}

} // namespace pickglass::pilling
