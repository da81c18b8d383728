"""The route that poses a puzzle. The puzzles themselves are a file of the page."""

from fastapi import APIRouter

from cubirds.coach.posing import Posed, Problem, pose

router = APIRouter()


@router.post("/pose")
def pose_problem(body: Problem) -> Posed:
    return pose(body)
