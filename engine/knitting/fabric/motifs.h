#pragma once

#include <opencv2/core.hpp>

/// Random pieces of design in the manner of a stitch library, as Instruction numbers on a knit ground. They need not be
/// valid.
namespace pickglass::knitting {

cv::Mat1b knitAndPurlMotif(cv::RNG& random);
cv::Mat1b laceMotif(cv::RNG& random);
cv::Mat1b meshMotif(cv::RNG& random);
cv::Mat1b cableMotif(cv::RNG& random);
cv::Mat1b tuckOrMissMotif(cv::RNG& random);

/// With left and right swapped, in place and in meaning.
cv::Mat1b mirroredMotif(const cv::Mat1b& motif);

} // namespace pickglass::knitting
