#pragma once

#include "app/analysis/audit/drawing.h"
#include "tests/support/sandbox.h"

/// A small made-up source with one teacher and one flag, to sample from.
namespace tiebreak::test {

/// Record N has the score that `scoreOf` gives, and every third is in French.
QString population(const Sandbox& sandbox, int size, const std::function<double(int)>& scoreOf,
                   bool isReversed = false);
double highBelowTen(int number);

/// Returns a request for a sample named "s", which is also the sample that sampledIds() reads.
SampleRequest twoStrata(Count size, std::uint64_t seed = 1, unsigned coders = 1);
void draw(Review& review, const SampleRequest& request);
std::vector<std::string> sampledIds(const Review& review, const QString& more = {});
void adjudicate(Review& review, const std::string& id, const QString& name, std::string_view answers,
                bool isResolved = true);

} // namespace tiebreak::test
