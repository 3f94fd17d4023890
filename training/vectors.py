"""Distils word vectors from the teacher and writes them as an index section.

Usage: python tools/vectors.py WORK OUT.bin [--trial]
With --trial, the texts that the ranker is fitted on are left out.
"""

import json
import struct
import sys
from pathlib import Path

import numpy as np
import torch

from lessons import Lessons
from student import Student, train
from teacher import Teacher

STEPS = 3000
# Sixteen levels this far apart, in standard deviations, lose least of a normal distribution.
STEP_OF_FOUR_BITS = 0.335
TYPES = {"uint8": "u8", "int8": "i8", "uint32": "u32", "float32": "f32"}


def strings(key: str, values: list[str]) -> dict[str, np.ndarray]:
    lengths = [len(value.encode("utf-16-le")) // 2 for value in values]
    text = np.frombuffer("".join(values).encode(), np.uint8)
    return {f"{key}.text": text, f"{key}.starts": np.cumsum([0, *lengths]).astype(np.uint32)}


def write_section(file: Path, arrays: dict[str, np.ndarray]) -> None:
    """The layout that lib/packed/section.ts reads."""
    header = json.dumps([[name, TYPES[array.dtype.name], array.size] for name, array in arrays.items()]).encode()
    parts = [struct.pack("<I", len(header)) + header, *(array.tobytes() for array in arrays.values())]
    file.write_bytes(b"".join(part + bytes(-len(part) % 8) for part in parts))


def save(student: Student, lessons: Lessons, file: Path) -> None:
    with torch.no_grad():
        vectors = student.word_vectors(torch.arange(len(lessons.words))).numpy()
        head = student.class_vectors().numpy()
    scales = STEP_OF_FOUR_BITS * np.sqrt((vectors**2).mean(1))
    levels = np.clip(np.floor(vectors / scales[:, None]) + 8, 0, 15).astype(np.uint8)
    arrays = {
        **strings("words", lessons.words),
        "levels": levels[:, 0::2] | levels[:, 1::2] << 4,
        "scales": scales.astype(np.float32),
        **strings("classes", lessons.classes),
        "head": head.astype(np.float32),
    }
    write_section(file, arrays)


if __name__ == "__main__":
    work = Path(sys.argv[1])
    torch.manual_seed(1)
    teacher = Teacher(work / "teacher")
    lessons = Lessons(work, teacher, use_held="--trial" not in sys.argv)
    student = Student(teacher.embed(lessons.words), lessons.rarities, len(lessons.classes))
    train(student, lessons, STEPS)
    save(student, lessons, Path(sys.argv[2]))
