#pragma once

#include "engine/knitting/machine/machine_profile.h"

#include <QByteArray>

#include <functional>
#include <vector>

namespace pickglass::knitting {

enum class Bed : char { Front = 'f', Back = 'b' };

/// Writes knitout's operations, and remembers which needles hold loops so that no transfer is needless.
class Carriage {
public:
    Carriage(int needles, YarnInsertion insertion);

    [[nodiscard]] const QByteArray& text() const { return text_; }
    [[nodiscard]] int needles() const { return static_cast<int>(front_.size()) - 1; }
    [[nodiscard]] bool holds(Bed bed, int needle) const { return (bed == Bed::Front ? front_ : back_)[needle]; }
    /// Of the next pass: 1 to the right, or -1.
    [[nodiscard]] int direction() const { return direction_; }

    void line(const QByteArray& text) { text_ += text + '\n'; }
    /// Whatever `text` holds, it stays one comment.
    void comment(const QString& text);

    /// The yarn enters at the right.
    void bringIn(int carrier);
    void releaseHook();
    void takeOut();

    /// Calls `work` for each needle in the order in which the carrier meets them, and turns round.
    void pass(const std::function<void(int)>& work);
    void knit(Bed bed, int needle) { feed("knit", bed, needle, true); }
    void tuck(Bed bed, int needle) { feed("tuck", bed, needle, true); }
    void miss(Bed bed, int needle) { feed("miss", bed, needle, false); }

    /// To the other bed's needle `target`, with the racking that this takes. Nothing happens to an empty needle.
    void transfer(Bed from, int needle, int target);
    void rack(int racking);

private:
    void feed(const char* operation, Bed bed, int needle, bool makesLoop);
    std::vector<bool>& bedOf(Bed bed) { return bed == Bed::Front ? front_ : back_; }

    QByteArray text_;
    YarnInsertion insertion_;
    std::vector<bool> front_;
    std::vector<bool> back_;
    QByteArray carrier_;
    int direction_ = -1;
    int racking_ = 0;
};

} // namespace pickglass::knitting
