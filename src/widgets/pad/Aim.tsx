import { memo, type ReactNode } from 'react';
import type { Status } from '../../engine/status';
import { Body } from '../status/Body';

/** On a phone the pad covers the chart, so it shows the location itself. No digit redraws it. */
export const Aim = memo(function Aim(props: { status: Status; location: string }): ReactNode {
  const { regions, fourLegged } = props.status;
  return (
    <Body
      small
      of={{ regions: regions.map(({ id, parts }) => ({ id, parts })), fourLegged }}
      lit={props.location}
      className="-my-1 mr-1 h-[56px] w-[27px] shrink-0 max-[22rem]:hidden"
    />
  );
});
