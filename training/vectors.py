"""Distils word vectors from the teacher, and trains the level-2 classifier with them."""

import torch

from lessons import Lessons
from rows import read_categories, read_texts, step_parser
from section import write_word_vectors
from student import Student, train
from teacher import Teacher

VOCABULARY_SIZE = 72_000
FEWEST_WORDS = 5000
STEPS = 3000
FEWEST_STEPS = 100


def main() -> None:
    parser = step_parser(__doc__)
    parser.add_argument("--trial", action="store_true", help="leave out the texts for the ranker and the calibration")
    options = parser.parse_args()
    torch.manual_seed(1)
    teacher = Teacher(options.work / "teacher")
    size = max(FEWEST_WORDS, round(VOCABULARY_SIZE * options.sample))
    lessons = Lessons(read_texts(options.work), read_categories(options.work), teacher, size, options.trial)
    student = Student(teacher.embed(lessons.words), lessons.rarities, len(lessons.classes))
    train(student, lessons, max(FEWEST_STEPS, round(STEPS * options.sample)))
    with torch.no_grad():
        vectors = student.word_vectors(torch.arange(len(lessons.words))).numpy()
        write_word_vectors(options.out, lessons.words, vectors, lessons.classes, student.level_two_weights().numpy())


if __name__ == "__main__":
    main()
