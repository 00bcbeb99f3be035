#pragma once

#include "app/review/adding/file_fields.h"

namespace tiebreak {

/// A teacher that has predictions in a file, and where they are.
struct FoundTeacher {
    Teacher teacher;
    /// The teacher's index in the codebook. There is none if the teacher was recognized only by its fields' names.
    std::optional<TeacherIndex> index;
    std::map<QuestionIndex, TeacherPaths> paths;
};

/// Looks for the codebook's teachers, and for further ones whose scores are named in the same way.
std::vector<FoundTeacher> findTeachers(const Codebook& codebook, const FileFields& fields);

} // namespace tiebreak
