import numba

from cubirds.kernel.compiler import compiled, inner


@inner
def depth(number):
    return max(number, 0)


@inner
def doubled(number):
    return depth(number) * 2


@inner
def too_long_to_inline(number):
    total = depth(number)
    for step in range(1, 60):
        total = (total * 7 + number) % (step + 11) + total // (step + 1)
    return total + (number**number) // (number % 5 + 1) + number // (total + 1) + total % (number + 3)


def test_a_function_of_plain_numba_gets_the_callees_of_its_callees():
    assert numba.njit(lambda number: doubled(number))(4) == 8


def test_a_callee_is_linked_although_its_first_caller_came_with_another_function():
    # This brings the long function as optimised code, which no longer calls `depth`.
    both = compiled(lambda number: too_long_to_inline(number) + too_long_to_inline(number + 1))

    def total(number):
        return both(number) + too_long_to_inline(number) + doubled(number)

    assert compiled(total)(3) == total(3)
