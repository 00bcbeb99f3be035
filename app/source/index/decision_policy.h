#pragma once

#include "app/source/index/segment.h"

namespace tiebreak {

/// Works out the teachers' answers where the records state them in a way that a codebook cannot describe.
class DecisionPolicy {
public:
    DecisionPolicy() = default;
    virtual ~DecisionPolicy() = default;
    Q_DISABLE_COPY_MOVE(DecisionPolicy)

    /// Adds the `columns::answer` chunks that it decides, and perhaps `columns::exempt`. Called from several threads.
    virtual void decide(const Codebook& codebook, Segment& segment) const = 0;
    /// Whether decide() may read the field, which then belongs with the teachers' predictions.
    virtual bool reads(std::string_view path) const = 0;
};

} // namespace tiebreak
