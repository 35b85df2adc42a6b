#include "engine/knitting/machine/carriage.h"

namespace pickglass::knitting {
namespace {

QByteArray needleName(Bed bed, int needle) {
    return static_cast<char>(bed) + QByteArray::number(needle);
}

} // namespace

Carriage::Carriage(int needles, YarnInsertion insertion)
    : insertion_(insertion), front_(needles + 1), back_(needles + 1) {}

void Carriage::comment(const QString& text) {
    QString plain = text;
    for (QChar& character : plain) {
        character = character.isSpace() || character.category() == QChar::Other_Control ? QChar(' ') : character;
    }
    line("; " + plain.toUtf8());
}

void Carriage::bringIn(int carrier) {
    carrier_ = QByteArray::number(carrier);
    direction_ = -1;
    line((insertion_ == YarnInsertion::Hook ? "inhook " : "in ") + carrier_);
}

void Carriage::releaseHook() {
    if (insertion_ == YarnInsertion::Hook) {
        line("releasehook " + carrier_);
    }
}

void Carriage::takeOut() {
    line((insertion_ == YarnInsertion::Hook ? "outhook " : "out ") + carrier_);
}

void Carriage::pass(const std::function<void(int)>& work) {
    for (int step = 0; step < needles(); ++step) {
        work(direction_ > 0 ? 1 + step : needles() - step);
    }
    direction_ = -direction_;
}

void Carriage::feed(const char* operation, Bed bed, int needle, bool makesLoop) {
    rack(0);
    text_.append(operation).append(direction_ > 0 ? " + " : " - ").append(needleName(bed, needle));
    text_.append(' ').append(carrier_).append('\n');
    bedOf(bed)[needle] = makesLoop || holds(bed, needle);
}

void Carriage::transfer(Bed from, int needle, int target) {
    if (!holds(from, needle)) {
        return;
    }
    const Bed to = from == Bed::Front ? Bed::Back : Bed::Front;
    rack(from == Bed::Back ? target - needle : needle - target);
    line("xfer " + needleName(from, needle) + ' ' + needleName(to, target));
    bedOf(from)[needle] = false;
    bedOf(to)[target] = true;
}

void Carriage::rack(int racking) {
    if (racking != racking_) {
        racking_ = racking;
        line("rack " + QByteArray::number(racking));
    }
}

} // namespace pickglass::knitting
