"""The settings of ASReview's default model, in scikit-learn."""

import numpy
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

COST = 0.11
POSITIVES_OVER_NEGATIVES = 9.8


def vectorize(texts: list[str]) -> csr_matrix:
    return TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, max_df=0.95).fit_transform(texts)


def fit_and_score(vectors: csr_matrix, read: list[int], answers: list[bool]) -> numpy.ndarray:
    positives = sum(answers)
    weights = numpy.where(answers, POSITIVES_OVER_NEGATIVES / positives, 1 / (len(answers) - positives))
    model = LinearSVC(C=COST, dual=True).fit(vectors[read], answers, sample_weight=weights / weights.mean())
    return model.decision_function(vectors)
