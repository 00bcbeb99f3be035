#pragma once

#include "app/codebook/codebook.h"
#include "app/source/guess/field_survey.h"

namespace tiebreak {

/// The fields that have values in a file's first records, under the paths that a codebook gives them.
class FileFields {
public:
    struct Field {
        SurveyedField surveyed;
        /// The record's own key under which the field lies.
        std::string topKey;
    };

    FileFields(std::vector<Json> records, const Codebook& codebook);

    const std::vector<Field>& all() const { return fields_; }
    /// Returns the fields at a path or inside it. "{class}" stands for any class of the question.
    std::vector<const Field*> at(const std::string& path, const Question& question = {}) const;
    /// Those of the codebook's aliases that lead to a field.
    const std::map<std::string, std::string>& aliasesUsed() const { return aliasesUsed_; }

private:
    std::string usualPath(const std::string& path, const Codebook& codebook);

    std::vector<Field> fields_;
    std::map<std::string, std::string> aliasesUsed_;
};

} // namespace tiebreak
